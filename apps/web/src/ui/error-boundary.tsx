import { Component, type ReactNode } from 'react';

/** Keeps a fault in one part from blanking the whole page. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, { readonly error: string | null }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error: String(error) };
  }

  override render() {
    if (this.state.error === null) return this.props.children;
    return (
      <p className="empty" role="alert">
        This part of mountscope failed: {this.state.error}
      </p>
    );
  }
}
