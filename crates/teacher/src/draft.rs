//! The assignment that is being made. It is stored as it changes.

use leptos::prelude::*;
use saywell::{Accent, Language, Strictness};
use saywell_classroom::list::List;
use saywell_classroom::{Assignment, Item, MOST_ITEMS, Word, words};
use saywell_coach::Message;
use saywell_coach::storage::{Files, TEACHER};
use saywell_page::store::Store;

/// An item, with a number that stays its own while others come and go.
#[derive(Clone)]
pub struct Entry {
    pub id: usize,
    pub item: ArcRwSignal<Item>,
    pub words: ArcMemo<Result<Vec<Word>, Message>>,
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub title: RwSignal<String>,
    pub accent: RwSignal<Accent>,
    pub strictness: RwSignal<Strictness>,
    pub entries: RwSignal<Vec<Entry>>,
    /// What has been typed or pasted, and is yet to be added.
    pub typed: RwSignal<String>,
    /// The latest list that was added, or why it was not.
    pub added: RwSignal<Option<Result<List, Message>>>,
    last_id: StoredValue<usize>,
    language: &'static Language,
}

fn path() -> String {
    format!("{TEACHER}draft.json")
}

impl Draft {
    pub async fn load(store: Store, language: &'static Language) -> Self {
        let (title, accent, strictness, entries, typed, added, last_id) = Default::default();
        let draft = Self { title, accent, strictness, entries, typed, added, last_id, language };
        let stored = store.read_any(&path(), true).await.remove(&path()).unwrap_or_default();
        let (assignment, typed) = serde_json::from_slice(&stored).unwrap_or_default();
        draft.replace(assignment);
        draft.typed.set(typed);
        draft
    }

    /// Stores every change from now on.
    pub fn keep_in(self, store: Store) {
        Effect::new(move |earlier: Option<()>| {
            let file = serde_json::to_vec(&(self.assignment(), self.typed.get())).unwrap_or_default();
            earlier.inspect(|()| store.save(Files::from([(path(), file)])));
        });
    }

    pub fn assignment(self) -> Assignment {
        let items = self.entries.read().iter().map(|entry| entry.item.get()).collect();
        Assignment { title: self.title.get(), accent: self.accent.get(), strictness: self.strictness.get(), items }
    }

    pub fn replace(self, Assignment { title, accent, strictness, items }: Assignment) {
        self.title.set(title);
        // Setting it has every item read again.
        self.accent.maybe_update(|own| std::mem::replace(own, accent) != accent);
        self.strictness.set(strictness);
        self.entries.set(items.into_iter().map(|item| self.entry(item)).collect());
        self.added.set(None);
    }

    fn entry(self, item: Item) -> Entry {
        *self.last_id.write_value() += 1;
        let item = ArcRwSignal::new(item);
        let read = item.clone();
        let words = ArcMemo::new(move |_| Ok(words(&read.read().text, self.accent.get(), self.language)?));
        Entry { id: self.last_id.get_value(), item, words }
    }

    /// Puts items in place of the entry with this id, or else at the end.
    pub fn splice(self, id: Option<usize>, items: &[Item]) -> Result<(), Message> {
        let mut entries = self.entries.write();
        let place = entries.iter().position(|entry| Some(entry.id) == id);
        let replaced = place.map_or(entries.len()..entries.len(), |place| place..place + 1);
        if entries.len() - replaced.len() + items.len() > MOST_ITEMS {
            return Err(Message::about("too-many-items", MOST_ITEMS));
        }
        entries.splice(replaced, items.iter().map(|item| self.entry(item.clone())));
        Ok(())
    }

    /// Adds a list that was read, and tells whether that could be done.
    pub fn add(self, list: Result<List, Message>) -> bool {
        let list = list.and_then(|list| self.splice(None, &list.items).map(|()| list));
        if let Ok(List { title: Some(title), .. }) = &list
            && self.title.read_untracked().is_empty()
        {
            self.title.set(title.clone());
        }
        let is_added = list.is_ok();
        self.added.set(Some(list));
        is_added
    }

    /// Adds what has been typed. It stays in its box if it cannot be added.
    pub fn add_typed(self) -> bool {
        let is_added = self.add(saywell_classroom::list::read(&self.typed.read_untracked(), &self.language.inventory));
        if is_added {
            self.typed.set(String::new());
        }
        is_added
    }

    /// The assignment, if every item of it can be practised.
    pub fn finished(self) -> Result<Assignment, Message> {
        let mut assignment = self.assignment();
        assignment.title = Some(assignment.title.trim().to_owned())
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| t!("make-untitled"));
        if assignment.items.is_empty() {
            return Err("list-empty".into());
        }
        assignment.check()?;
        match self.entries.read().iter().position(|entry| entry.words.read().is_err()) {
            Some(faulty) => Err(Message::about("make-faulty", faulty + 1)),
            None => Ok(assignment),
        }
    }
}
