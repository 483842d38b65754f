import { isJournalExport, isJournalVerbose, journalFields } from './journal-fields.ts';
import { JsonValues, startsAsJson } from './json-values.ts';
import type { Layout, Outlet } from './layout.ts';
import { type LineSink, LineSplitter } from './line-splitter.ts';
import { textLines } from './text-lines.ts';
import { startsAsYaml, yamlDocuments } from './yaml-documents.ts';

interface Sniffer {
  recognises(head: string): boolean;
  create(head: string, outlet: Outlet): Layout;
}

const byLine =
  (sink: (outlet: Outlet) => LineSink): Sniffer['create'] =>
  (_, outlet) =>
    new LineSplitter(sink(outlet), outlet.overlong);

const SNIFFERS: readonly Sniffer[] = [
  { recognises: startsAsJson, create: (head, outlet) => new JsonValues(head, outlet) },
  { recognises: isJournalExport, create: byLine(({ assembler }) => journalFields(assembler, 'journal export')) },
  { recognises: isJournalVerbose, create: byLine(({ assembler }) => journalFields(assembler, 'journal verbose')) },
  { recognises: startsAsYaml, create: byLine(yamlDocuments) },
];

/** The layout of the file that begins with `head`. */
export const chooseLayout = (head: string, outlet: Outlet): Layout =>
  (SNIFFERS.find((sniffer) => sniffer.recognises(head))?.create ?? textLines)(head, outlet);
