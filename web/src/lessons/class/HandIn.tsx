import { useState } from "preact/hooks";
import type { DraftKeeper } from "../../drafts/keeper";
import { Shelf } from "../../drafts/shelf";
import { newId } from "../../drafts/store";
import { useMessages } from "../../i18n/messages";
import { saveFile } from "../../ui/save-file";
import { fragmentOf } from "../route";
import { messages } from "./messages";
import { type Learner, writeProgressFile } from "./progress-file";
import "./class.css";

const LEARNER_KEY = "rosplay.learner";
const shelf = new Shelf("localStorage", 1);
const idWithoutStorage = newId();

function readLearner(): Learner {
  const found = shelf.read(LEARNER_KEY);
  const { name, id } = found.state === "sound" ? found.record : ({} as Record<string, unknown>);
  return typeof name === "string" && typeof id === "string" ? { name, id } : { name: "", id: idWithoutStorage };
}

/** Exports the progress in these lessons of `course`. Folded, since a learner on their own has no use for it. */
export function HandIn({ course, ids, drafts }: { course: string; ids: string[]; drafts: DraftKeeper }) {
  const text = useMessages(messages);
  const [name, setName] = useState<string>(() => readLearner().name);
  function exportProgress(event: Event) {
    event.preventDefault();
    const learner = { ...readLearner(), name: name.trim() };
    if (shelf.read(LEARNER_KEY).state !== "newer") shelf.write(LEARNER_KEY, learner);
    drafts.save();
    const file = writeProgressFile(learner, course, ids, drafts.store);
    saveFile(`${learner.name}.rosplay-progress.json`, file, "application/json");
  }
  return (
    <details class="ls-hand-in">
      <summary>{text.inClass}</summary>
      <p class="muted">{text.exportHint}</p>
      <form onSubmit={exportProgress}>
        <input
          class="input"
          required
          pattern=".*\S.*"
          maxLength={40}
          autocomplete="name"
          aria-label={text.yourName}
          placeholder={text.yourName}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button">
          {text.exportProgress}
        </button>
      </form>
      <p>
        {text.forTeachers} <a href={fragmentOf({ isClass: true })}>{text.overview}</a>
      </p>
    </details>
  );
}
