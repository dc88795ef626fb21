import { render } from "preact";
import "../ui/tokens.css";
import "../ui/controls.css";

render(<h1 class="rosplay">rosplay</h1>, document.body);
