//! One item of the list: its words with their sounds, and the panels that change it.

use leptos::prelude::*;
use saywell::Source;
use saywell_classroom::{Item, LONGEST_ITEM, Word, pronounced, words};
use saywell_coach::{Message, starred};
use saywell_page::parts::{all, button, focus, group, live, maybe, nothing, paragraph, problem, span, target, typed};

use crate::desk::Desk;
use crate::draft::Entry;
use crate::view::parts::{field, form, round};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Text,
    /// The pronunciation of the word at this place.
    Word(usize),
}

/// The id of the entry whose panel is open. There is one at a time, so no two fields have the same id.
pub type Open = RwSignal<Option<(usize, Panel)>>;

#[derive(Clone, Copy)]
struct Row {
    desk: Desk,
    id: usize,
    item: RwSignal<Item>,
    words: Memo<Result<Vec<Word>, Message>>,
    open: Open,
}

pub fn row(desk: Desk, open: Open, place: ReadSignal<usize>, Entry { id, item, words }: Entry) -> AnyView {
    let (item, words) = (RwSignal::from(item), Memo::from(words));
    let is_open = Memo::new(move |_| open.get().filter(|(own, _)| *own == id).map(|(_, panel)| panel));
    let row = Row { desk, id, item, words, open };
    let tools = move || {
        let remove = move || {
            let _ = desk.draft.splice(Some(id), &[]);
            focus("items".into());
        };
        let number = place.get() + 1;
        all([
            round("edit", t!("item-edit", number = number), move || row.toggle(Panel::Text)),
            round("close", t!("item-remove", number = number), remove),
        ])
    };
    let panel = move || match is_open.get() {
        Some(Panel::Text) => group("panel", untrack(|| row.text_panel())),
        Some(Panel::Word(n)) => maybe(untrack(|| row.word_panel(n)).map(|panel| group("panel", panel))),
        None => nothing(),
    };
    view! {
        <li id=format!("item-{id}") tabindex="-1">
            <span class="number" aria-hidden="true">{move || place.get() + 1}</span>
            <div class="content">{live(move || row.content())}</div>
            <div class="tools">{live(tools)}</div>
            {live(panel)}
        </li>
    }
    .into_any()
}

impl Row {
    fn toggle(self, panel: Panel) {
        let is_open = self.open.get_untracked() == Some((self.id, panel));
        self.open.set((!is_open).then_some((self.id, panel)));
        if !is_open && panel == Panel::Text {
            focus("item-text".into());
        }
    }

    /// Changes the item, closes the panel, and puts the keyboard back on the item.
    fn conclude(self, item: Item) {
        self.item.set(item);
        self.open.set(None);
        focus(format!("item-{}", self.id));
    }

    fn content(self) -> AnyView {
        let Item { text, note } = self.item.get();
        let words = match &*self.words.read() {
            Ok(words) => {
                let buttons = all(words.iter().enumerate().map(|(n, word)| self.word(n, word, words.len() == 1)));
                view! { <div class="words" dir="ltr">{buttons}</div> }.into_any()
            }
            Err(message) => all([group("name", typed(text)), problem(message)]),
        };
        all([words, maybe((!note.is_empty()).then(|| group("quiet", typed(note))))])
    }

    fn word(self, n: usize, word: &Word, is_alone: bool) -> AnyView {
        let ways = word.ways.iter().take(if is_alone { 3 } else { 1 }).map(|way| format!("/{}/", way.ipa));
        let flag = match word.source {
            Source::Guessed => span("flag guessed", t!("word-check")),
            Source::Given => span("flag given", t!("word-chosen")),
            Source::Dictionary if word.ways.len() > 1 => span("flag", t!("word-ways", count = word.ways.len())),
            Source::Dictionary => nothing(),
        };
        let parts =
            [target("spelled", word.written.clone()), target("spoken", ways.collect::<Vec<_>>().join(" ")), flag];
        button(if is_alone { "entry-word alone" } else { "entry-word" }, all(parts), move || {
            self.toggle(Panel::Word(n))
        })
    }

    fn word_panel(self, n: usize) -> Option<AnyView> {
        let (word, item) = (self.words.get().ok()?.into_iter().nth(n)?, self.item.get());
        let (token, refusal, own) = (word.token, RwSignal::new(None), RwSignal::new(String::new()));
        let read = move |text: &str| words(text, self.desk.draft.accent.get_untracked(), self.desk.language);
        let choose = move |pronunciation: &str| {
            let item = self.item.get_untracked();
            let text = pronounced(&item.text, token, pronunciation);
            match read(&text) {
                Ok(_) => self.conclude(Item { text, ..item }),
                Err(error) => refusal.set(Some(Message::from(error))),
            }
        };
        let usual =
            read(&pronounced(&item.text, token, "")).unwrap_or_default().into_iter().find(|usual| usual.token == token);
        let chosen = (word.source == Source::Given).then(|| &word.ways[0].ipa);
        let option = |label: AnyView, is_chosen: bool, exact: String| {
            view! { <button class="pill" aria-pressed=is_chosen.to_string() on:click=move |_| choose(&exact)>{label}</button> }
                .into_any()
        };
        let ways = usual.into_iter().flat_map(|usual| usual.ways);
        let options = ways.map(|way| {
            option(
                target("", format!("/{}/", way.ipa)),
                chosen == Some(&way.ipa),
                way.exact(&self.desk.language.inventory),
            )
        });
        let any = option(span("", t!("ways-any")), chosen.is_none(), String::new());
        let typing = all([field("way", own).text(200), live(move || maybe(refusal.read().as_ref().map(problem)))]);
        Some(all([
            paragraph("", t!("ways-title", word = starred(&word.text))),
            group("actions", all(options.chain([any]))),
            form(typing, t!("way-use"), move || choose(&own.get_untracked())),
        ]))
    }

    fn text_panel(self) -> AnyView {
        let Item { text, note } = self.item.get();
        let is_list = text.contains([',', ';']);
        let (text, note) = (RwSignal::new(text), RwSignal::new(note));
        let edited = move |text: &str| Item { text: text.trim().into(), note: note.get_untracked().trim().into() };
        let split = move || {
            let parts: Vec<Item> =
                text.get_untracked().split([',', ';']).map(edited).filter(|part| !part.text.is_empty()).collect();
            if let Err(refusal) = self.desk.draft.splice(Some(self.id), &parts) {
                self.desk.draft.added.set(Some(Err(refusal)));
            }
            focus("items".into());
        };
        let fields = all([field("item-text", text).text(LONGEST_ITEM), field("item-note", note).text(LONGEST_ITEM)]);
        all([
            form(fields, t!("item-done"), move || self.conclude(edited(&text.get_untracked()))),
            maybe(is_list.then(|| group("actions", button("pill", span("", t!("item-split")), split)))),
        ])
    }
}
