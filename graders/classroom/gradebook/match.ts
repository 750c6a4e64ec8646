import { groupBy } from "../../group-by.ts";
import { listed } from "../../referees/move-messages.ts";
import { type Identity, studentLabel } from "../student.ts";
import type { Gradebook, GradebookRow } from "./gradebook.ts";

export interface Match {
  student: Identity;
  /** More than one only for a group, or when in doubt. */
  rows: GradebookRow[];
  /** Why nothing may be written. The rows, if any, are then only candidates. */
  doubt?: string;
  /** Set when the work goes by another name than the row. */
  otherName?: true;
}

type Candidates = Omit<Match, "student">;

/** Canvas drops all but letters and digits from a name, and file systems drop some more. */
function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** Family name first and last. */
function nameKeys(name: string): string[] {
  const [, front = "", back = ""] = /^(.*?),(.*)$/s.exec(name) ?? /^(.*)\s(\S+)$/s.exec(name) ?? [];
  return [nameKey(name), nameKey(back + front)];
}

/** A spreadsheet drops the zeros at the front of a number, and may add some after a point. */
function loginKey(login: string): string {
  return login
    .normalize("NFC")
    .toLowerCase()
    .replace(/^0*(\d+)(?:\.0+)?$/, "$1");
}

type Lookup = (...keys: string[]) => GradebookRow[];

function lookupBy(rows: GradebookRow[], keysOf: (row: GradebookRow) => string[]): Lookup {
  const pairs = rows.flatMap((row) => keysOf(row).map((key) => ({ key, row })));
  const index = groupBy(pairs, ({ key }) => key);
  return (...keys) => [
    ...new Set(keys.flatMap((key) => (key && index.get(key)?.map(({ row }) => row)) || [])),
  ];
}

class RowFinder {
  private readonly byId: Lookup;
  private readonly byLogin: Lookup;
  private readonly byName: Lookup;
  private readonly byLoginAndName: Lookup;
  private readonly byGroup: Lookup;

  constructor(private readonly gradebook: Gradebook) {
    const { rows } = gradebook;
    this.byId = lookupBy(rows, ({ id }) => [loginKey(id)]);
    this.byLogin = lookupBy(rows, ({ logins }) =>
      logins.flatMap((login) => [login, login.replace(/@.*/, "")]).map(loginKey),
    );
    this.byName = lookupBy(rows, ({ name }) => nameKeys(name));
    this.byLoginAndName = lookupBy(rows, ({ logins, name }) =>
      logins.flatMap((login) => nameKeys(name).map((key) => nameKey(login) + key)),
    );
    this.byGroup = lookupBy(rows, ({ groups }) => groups.map(nameKey));
  }

  find(student: Identity): Candidates {
    const { origin, id, name, email = "" } = student;
    const { lms } = this.gradebook;
    if (origin === "anonymous") return { rows: [], doubt: "Anonymous work cannot be matched to a row." };
    if (origin === "canvas" && lms === "canvas") return this.inCanvas(student);
    if (origin === "moodle" && lms === "moodle") return this.inMoodle(student);
    const named = this.byName(nameKey(name));
    if (origin === "blackboard" && lms === "blackboard") return single(this.byId(loginKey(id)));
    if (origin === "blackboard" || origin === "gradescope") {
      const rows = this.byLogin(loginKey(id), loginKey(email));
      // A row with logins of its own, and none of this student's, may be a namesake's.
      return single(rows.length > 0 ? rows : named.filter(({ logins }) => logins.length === 0));
    }
    if (origin === "folder") {
      const numbered = lms === "canvas" ? this.byId(loginKey(name)) : [];
      return single([...new Set([...numbered, ...this.byLogin(loginKey(name)), ...named])]);
    }
    // What is left has an id that this sheet does not show, as is always so with Brightspace.
    const withLogin = this.byLoginAndName(nameKey(name));
    return single(withLogin.length > 0 ? withLogin : named);
  }

  /** A group's work has the group's name, and the id of one member. */
  private inCanvas({ id, name }: Identity): Candidates {
    const found = single(this.byId(loginKey(id)));
    const named = this.byName(nameKey(name));
    const [row] = found.rows;
    if (!row || found.doubt || named.includes(row) || name === id) return found;
    if (named.length === 0) return { ...found, otherName: true };
    return {
      rows: [row, ...named],
      doubt: `Its id is that of ${row.name}, but its name is another student's.`,
    };
  }

  /** A group's id can equal some participant's, so an id counts only along with the name. */
  private inMoodle({ id, name }: Identity): Candidates {
    const key = nameKey(name);
    const members = this.byGroup(key);
    if (members.length > 0) return { rows: members };
    const found = single(this.byId(loginKey(id)));
    const [row] = found.rows;
    if (!row || found.doubt) return found;
    // Sites put a username or a group before the name. Under blind marking, the name is the identifier's word.
    const identifier = nameKey(row.row.cells.find(({ value }) => value)?.value ?? "");
    const agrees = nameKeys(row.name).some((each) => each && key.endsWith(each)) || identifier === key + id;
    return agrees ? found : { ...found, doubt: `Its id is that of ${row.name}, but its name is not.` };
  }
}

function single(rows: GradebookRow[]): Candidates {
  if (rows.length === 1) return { rows };
  if (rows.length === 0) return { rows, doubt: "No row of the gradebook matches." };
  return { rows, doubt: `Several rows of the gradebook match: ${listed(rows.map(studentLabel))}.` };
}

/** Finds each student's row. A row is never given to two students, and a doubt is never settled by a guess. */
export function matchRows(students: Identity[], gradebook: Gradebook): Match[] {
  const finder = new RowFinder(gradebook);
  const matches: Match[] = students.map((student) => ({ student, ...finder.find(student) }));
  const claims = matches.flatMap((match) => (match.doubt ? [] : match.rows.map((row) => ({ row, match }))));
  for (const [row, rivals] of groupBy(claims, (claim) => claim.row)) {
    if (rivals.length === 1) continue;
    const names = listed(rivals.map(({ match }) => studentLabel(match.student)));
    for (const { match } of rivals) match.doubt = `The row of ${studentLabel(row)} fits several: ${names}.`;
  }
  return matches;
}
