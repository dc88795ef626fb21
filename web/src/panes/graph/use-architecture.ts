import { useEffect, useRef, useState } from "preact/hooks";
import type { Analysis, Architecture } from "../../engine/protocol";
import { joinTexts } from "../../state/files";
import type { Path } from "../../state/levels";
import type { Session } from "../../state/session";
import { type Analyzed, architectureRequest } from "./request";
import { renamed, structureOf } from "./steady";

/** How long typing must pause before boxes and cards change places. */
const PAUSE_MS = 600;

export interface Shown {
  architecture: Architecture;
  /** Changes when another template is opened. */
  subject: string;
}

/** Asks for the architecture after each analysis while `wanted`, and keeps it still while someone types. */
export function useArchitecture(session: Session, analysis: Analyzed, path: Path, wanted: boolean): Shown | undefined {
  const [shown, setShown] = useState<Shown>();
  const state = useRef<{
    shown?: Shown;
    text?: string;
    sound?: { analysis: Analysis; architecture: Architecture };
  }>({});
  const latest = useRef(0);

  useEffect(() => {
    const turn = ++latest.current;
    if (!wanted) return;
    const { current } = state;
    const text = joinTexts(analysis.texts);
    const isEdit = session.isEdit && current.text !== text;
    const isSameDocument = session.isEdit || current.text === text;
    current.text = text;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function accept(answer: Architecture | undefined) {
      if (!answer || turn !== latest.current) return;
      const before = current.shown;
      const hasErrors = analysis.diagnostics.some(({ severity }) => severity === "error");
      if (!hasErrors || !isSameDocument) current.sound = { analysis, architecture: answer };
      const architecture = (hasErrors && current.sound && renamed(current.sound, analysis)) || answer;
      if (before && JSON.stringify(before.architecture) === JSON.stringify(architecture)) return;
      const isAnother = !before || !isSameDocument || sharesLittle(before.architecture, architecture);
      const show = () => {
        current.shown = { architecture, subject: isAnother ? `${turn}` : before.subject };
        setShown(current.shown);
      };
      if (isEdit && !isAnother && structureOf(before.architecture) !== structureOf(architecture))
        timer = setTimeout(show, PAUSE_MS);
      else show();
    }
    // The analysis of the same text reports a failure of the engine.
    session.engine.latest(state, "architecture", architectureRequest(session, analysis, path)).then(accept, () => {});
    return () => clearTimeout(timer);
  }, [analysis, wanted]);

  return shown;
}

/** A paste over the whole text is an edit too, but of another template. */
function sharesLittle(before: Architecture, after: Architecture): boolean {
  const names = new Set(before.items.map(({ name }) => name));
  const shared = after.items.filter(({ name }) => names.has(name)).length;
  return after.items.length > 0 && shared * 2 < Math.max(before.items.length, after.items.length);
}
