import type { SaywellPractice } from "./element.js";
import type { Assessment } from "./types.js";

export { SaywellPractice };

declare global {
  interface HTMLElementTagNameMap {
    "saywell-practice": SaywellPractice;
  }
  interface GlobalEventHandlersEventMap {
    "saywell-result": CustomEvent<Assessment>;
    "saywell-error": CustomEvent<Error>;
  }
}
