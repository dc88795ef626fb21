import { render } from "preact";
import { sharedClient } from "../engine/shared-client";
import { keepOffline } from "../offline/register";
import { SessionContext } from "../state/context";
import { Session } from "../state/session";
import { Page } from "./Page";
import { Playground, PlaygroundContext } from "./playground";

const playground = new Playground(new Session(sharedClient()));
void playground.start();
keepOffline(playground.session.engine, (say) => playground.tell(say));
document.body.replaceChildren();
render(
  <SessionContext.Provider value={playground.session}>
    <PlaygroundContext.Provider value={playground}>
      <Page />
    </PlaygroundContext.Provider>
  </SessionContext.Provider>,
  document.body,
);
