// What the server's calls take and give. Language, Bilingual and PageData are the replay's.

type Child = Node | string | false | null | undefined;
type InEach<Value> = Record<Language, Value>;

interface Calls {
  overview: [{}, Overview];
  search: [{ query: string }, { keys: string[] }];
  statement: [{ problem: string }, Statement];
  editorial: [{ problem: string }, InEach<{ text: MarkdownNode[]; textbooks: Textbook[] }>];
  "add-folder": [{ path: string }, { key: string }];
  "remove-folder": [{ problem: string }, {}];
  desk: [DeskName, DeskContents];
  "save-draft": [DeskName & { language: string; text: string; base: number }, { id: number }];
  link: [DeskName & { path: string }, { link: string }];
  "linked-file": [DeskName, { path: string; language: string; text: string }];
  run: [Program & { input?: string }, Started];
  judge: [Program, Started];
  replay: [{ problem: string; input: string; cases: boolean; step?: number }, Started];
  job: [{ job: number; seen: number }, JobStatus<any>];
  cancel: [{ job: number }, {}];
  history: [{ problem?: string }, { submissions: Summary[]; repeated: RepeatedMistake[] }];
  submission: [{ submission: number }, Summary & Judged];
  counterexample: [{ submission: number }, { input: string }];
  exams: [{}, { exams: Exam[] }];
  "start-exam": [{ minutes: number }, { exams: Exam[] }];
  "hand-in": [Program, { exams: Exam[] }];
  "finish-exam": [{ exam: number }, Started];
}

interface Trouble { code: string; message: Bilingual; line?: number }
interface Started { job: number }

interface JobStatus<Result> {
  state: "running" | "done" | "cancelled" | "failed";
  activity: Bilingual;
  share: number;
  version: number;
  result: Result | null;
  error: Trouble | null;
}

interface Category { code: string; title: Bilingual }

interface Listing {
  key: string; // the number of a built-in problem, or a folder's path
  id: string;
  title: Bilingual;
  set: string;
  technique: string;
  tags: string[];
  rank: number;
  tier: Bilingual;
  status: "new" | "drafted" | "tried" | "solved";
}

interface Overview {
  locale: Language | null;
  problems: Listing[]; // in study order
  recent: string[];
  sets: Category[];
  techniques: Category[];
  tags: Category[];
  languages: { id: string; name: string; installed: boolean }[];
  exams: Exam[];
}

type MarkdownNode = string | MarkdownElement;
interface MarkdownElement {
  type: string;
  children: MarkdownNode[];
  text?: string;
  info?: string;
  level?: number;
  start?: number;
  url?: string;
}

interface Statement {
  text: InEach<MarkdownNode[]>;
  examples: { input: string; answer?: string }[];
  limits: Record<string, { seconds: number; megabytes: number }>;
  drawings: Record<string, string>;
  built_in: boolean;
  has_replay: boolean;
}

interface Textbook { language: string; file: string; code: string }

interface DeskName { problem: string; exam?: number }
interface Draft { id: number; language: string; text: string; time: string }
interface DeskContents { drafts: Draft[]; link: string; job: number | null }
type Program = DeskName & { cases: boolean } & ({ linked: true } | { source: string; language: string });

// One tab's line of edits. `base` is the stored draft that the next save replaces.
interface Writing extends DeskName { name: string; language: string; text: string; base: number }

interface OneRun {
  verdict: string | null;
  input?: string;
  expected: string | null;
  actual: string;
  first_different_line: number | null;
  stderr: string;
  seconds: number;
  memory_mb: number;
  cause: { message: string; line: number | null } | null;
}

interface TryOut { verdict: string | null; runs: OneRun[]; compiler_messages: string | null; notes: string[] }

// The first wrong step, and the case that it is in.
interface Boards extends DifferenceData { input: string; step: number; columns: number }

// Of examine/report_json.hpp's object, what the page reads.
interface WordedReport extends ReportWords {
  cases: boolean;
  caveats: { message: string; line: number | null }[];
  counterexample: { input?: string; path: string | null } | null;
  place: { first_line: number; last_line: number } | null;
  boards: Boards | null;
  replay_input: string | null; // the failing case alone
}

interface Judged { submission: number | null; language: string; source: string; report: InEach<WordedReport> | null }

interface Summary {
  submission: number;
  time: string;
  key: string;
  id: string;
  language: string;
  verdict: string; // empty where the judging did not get as far
  mistakes: Bilingual[];
}

interface RepeatedMistake { title: Bilingual; times: number; problems: string[] }

// Times are seconds since 1970, and 0 is none.
interface Exam {
  id: number;
  started: number;
  ends: number;
  running: boolean;
  seconds_left: number;
  problems: { key: string; answered: number; submission: number; verdict: string }[];
}
