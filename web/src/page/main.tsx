import { render } from "preact";
import firstExample from "../../examples/parallel-count.yaml";
import { sharedClient } from "../engine/shared-client";
import { pickLanguage } from "../i18n/language";
import { SessionContext } from "../state/context";
import { Session } from "../state/session";
import { Workbench } from "../workbench/Workbench";
import "./page.css";

const session = new Session(sharedClient());
session.language.value = pickLanguage(navigator.languages);
const src = new URLSearchParams(location.search).get("src");
session.template.value = src ? await (await fetch(src)).text() : firstExample;
session.start();
render(
  <SessionContext.Provider value={session}>
    <main class="rosplay page">
      <Workbench />
    </main>
  </SessionContext.Provider>,
  document.body,
);
