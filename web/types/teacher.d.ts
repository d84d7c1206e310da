/** The teacher's page, from crates/teacher. */
declare module "*/saywell-teacher.js" {
  export default function init(options: { module_or_path: Response }): Promise<unknown>;
  export function start(parent: EventTarget): Promise<void>;
  export function translate(): void;
}
