import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "./session";

export const SessionContext = createContext<Session | undefined>(undefined);

/** The playground that this component is part of. A document may hold several. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This component must be inside a SessionContext.");
  return session;
}
