export function Logo() {
  return (
    <a className="logo" href="#/">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <rect width="16" height="16" rx="3.5" fill="var(--accent)" />
        <path d="M3 4.5h5M5 8h8M3 11.5h4" stroke="var(--on-accent)" strokeWidth="2" strokeLinecap="round" />
        <path d="M10.5 2v12" stroke="var(--on-accent)" />
      </svg>
      mountscope
    </a>
  );
}
