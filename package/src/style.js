// The element takes its font, text colour and colour scheme from the page.

export const STYLE = `
:host {
  --accent: var(--saywell-accent, light-dark(#3f46c9, #a3a9ff));
  --good: light-dark(#146c43, #74dba5);
  --near: light-dark(#7d5400, #f3cd6b);
  --bad: light-dark(#b3261e, #ff9f96);
  display: block;
  margin-block: 1em;
  padding: 1em;
  border: 1px solid #8886;
  border-radius: 0.8em;
}
:host([hidden]) { display: none; }
p, ul { margin: 0.6em 0 0; }
ul { padding: 0; list-style: none; }
ul:empty, small:empty { display: none; }
li { margin-top: 0.5em; padding: 0.5em 0.7em; border-radius: 0.5em; background: #8882; }
[part="text"] { margin: 0 0 0.5em; font-size: 1.5em; line-height: 1.4; overflow-wrap: anywhere; }
.reached { border-radius: 0.2em; background: #8882; color: var(--accent); }
.word { display: inline-flex; flex-direction: column; align-items: center; margin: 0 0.15em 0.3em 0; vertical-align: top; }
.word[data-mark="deleted"] > :first-child { text-decoration: line-through; }
.word[data-mark="inserted"] > :first-child { font-style: italic; }
.word[data-mark="deleted"] .sounds { display: none; }
small { font-size: 0.55em; }
.sounds { display: flex; flex-wrap: wrap; justify-content: center; font-size: 0.72em; }
.sounds > * { padding: 0 0.08em; border: 2px solid transparent; border-radius: 0.25em; }
.sounds > [data-mark="correct"] { border-inline: 0; color: var(--good); }
.sounds > [data-mark="accented"] { border: 2px dotted; color: var(--near); }
.sounds > [data-mark="substituted"] { border: 2px solid; color: var(--bad); }
.sounds > [data-mark="deleted"] { border: 2px dashed; color: var(--bad); }
.sounds > [data-mark="inserted"] { border: 2px solid; border-radius: 50%; color: var(--bad); }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.8em; }
button { min-width: 8.5em; min-height: 2.75em; padding: 0 1.2em; border: 0; border-radius: 2em; background: var(--accent); color: Canvas; font: inherit; font-weight: 600; cursor: pointer; }
button.live { background: var(--bad); }
button:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.headline { font-weight: 650; }
[part="score"] { margin-right: 0.4em; color: var(--accent); }
.flawless, .flawless [part="score"] { color: var(--good); }
.problem { color: var(--bad); }
.problem::first-letter { text-transform: uppercase; }
`;
