// The data that page.cpp and packing.cpp write, and what the scripts pass to each other.
// The scripts are joined in order of name into one scope, so none may use another until start() runs.

type Language = "en" | "ko";
type Theme = "light" | "dark";
type Bilingual = Record<Language, string>;
type Pattern = Bilingual & { values: number };
type Phrase = string | { pattern: Pattern; values: Phrase[] };

interface BoardLabels {
  row_labels: Bilingual[];
  column_labels: Bilingual[];
}

interface ViewData extends BoardLabels {
  shape: "grid" | "table" | "sequence" | "graph";
  title: Bilingual;
  rows: number;
  columns: number;
  edges: [number, number][];
  paths: number[][];
}

interface LayerData {
  title: Bilingual;
  view: number;
  look: "number" | "letter" | "token" | "piece" | "actor" | "heading" | "owner" | "fade" | "heat" | "wall"
    | "highlight" | "detail" | "stack" | "hidden";
  blank: number;
  full: number;
  legend: Bilingual[];
  arrows: string;
  on_edges: boolean;
  fields?: Bilingual[];
  fish: boolean;
}

// A layer, one value of it, or without a layer a view's paths.
interface LegendData {
  layer: number | null;
  value: number | null;
  meaning: Bilingual;
}

interface TraceData {
  counts_seconds: boolean;
  answer: string;
  views: ViewData[];
  layers: LayerData[];
  frames: [step: number, phase: number, event: number, notesEnd: number][];
  phases: { title: Bilingual; rule: Bilingual }[];
  patterns: Pattern[];
  words: string[];
  key: LegendData[];
  sparse: boolean;
  wanted_steps: [first: number, last: number];
  first_wide_value: number;
  wide_values: string[];
  cells: string;
  deltas: string;
  notes: string;
  lists: string;
}

interface ReportSection { id: string; title: string; block: string; fields: { label: string; value: string }[] }

// What examine's words_json gives.
interface ReportWords {
  verdict: string;
  headline: string;
  subject: string;
  resources: string;
  remarks: string[];
  compiler_messages: string | null;
  sections: ReportSection[];
}

interface DifferenceData {
  frame: number;
  cell: number;
  layer: number;
  expected: string[];
  actual: string[];
  variable: string;
  line: number;
}

interface Differing {
  view: number;
  cells: Set<number>;
}

interface PageData {
  id: string;
  title: Bilingual;
  input: string;
  locale: Language;
  words: Record<string, Bilingual>;
  report: Record<Language, ReportWords> | null;
  difference: DifferenceData | null;
  trace: TraceData | null;
}

interface Note {
  event: boolean;
  cell: number;
  otherCell: number;
  phrase: Phrase;
}

// A cell, a node or an edge of one view.
interface Spot {
  view: number;
  index: number;
  onEdge: boolean;
}

// One layer's value at a spot, where it is not blank.
interface Entry {
  layer: LayerData;
  layerIndex: number;
  value: number;
}

// One piece on a cell. Its value is its label, also where it is one thing of a stack.
interface Piece extends Entry {
  angle: number | null;
}

interface Picture {
  element: HTMLElement | SVGElement;
  board?: Board;
  // `progress` runs from 0 to 1 while pieces glide to their cells.
  draw(scene: Scene, progress: number): void;
  spotAt(event: MouseEvent): Spot | null;
  boundsOf(spot: Spot): DOMRect;
}

// TypeScript 4.8 does not know this one yet.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
