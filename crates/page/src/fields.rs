//! Form controls. Each shows what `value` reads, and hands a change to `set`.

use std::rc::Rc;

use leptos::prelude::*;
use saywell_coach::Locale;

use crate::parts::{all, group, maybe, paragraph};

/// An option's value, and its label.
pub type Choice = (String, String);

pub struct Field {
    /// Of the element; `setting-ID` is its label.
    pub id: &'static str,
    pub value: Signal<String>,
    pub set: Rc<dyn Fn(String)>,
}

impl Field {
    fn label(&self) -> String {
        t!(&format!("setting-{}", self.id))
    }

    fn with_label(id: &'static str, label: String, control: AnyView) -> AnyView {
        group("field", all([view! { <label for=id>{label}</label> }.into_any(), control]))
    }

    pub fn text(self, longest: usize) -> AnyView {
        let (label, Self { id, value, set }) = (self.label(), self);
        let input = view! {
            <input
                id=id
                dir="auto"
                autocomplete="off"
                maxlength=longest.to_string()
                prop:value=move || value.get()
                on:input=move |event| set(event_target_value(&event).chars().take(longest).collect())
            />
        };
        Self::with_label(id, label, input.into_any())
    }

    pub fn menu(self, choices: Vec<Choice>) -> AnyView {
        let (label, Self { id, value, set }) = (self.label(), self);
        let option = |(own, label): Choice| {
            let chosen = own.clone();
            view! { <option value=own prop:selected=move || *value.read() == chosen>{label}</option> }.into_any()
        };
        let options = all(choices.into_iter().map(option));
        let select = view! { <select id=id on:change=move |event| set(event_target_value(&event))>{options}</select> };
        Self::with_label(id, label, select.into_any())
    }

    fn radios(self, choices: Vec<Choice>) -> AnyView {
        let radio = |(own, label): Choice| {
            let (value, set, chosen) = (self.value, self.set.clone(), own.clone());
            let checked = move || *value.read() == chosen;
            view! {
                <label>
                    <input type="radio" name=self.id prop:checked=checked on:change=move |_| set(own.clone()) />
                    {label}
                </label>
            }
            .into_any()
        };
        let radios = group("segments", all(choices.into_iter().map(radio)));
        view! { <fieldset><legend>{self.label()}</legend>{radios}</fieldset> }.into_any()
    }

    /// The choice of the accent to aim at.
    pub fn accents(self) -> AnyView {
        self.variants(["any", "american", "british"])
    }

    /// The choice of how strictly to judge.
    pub fn strictnesses(self) -> AnyView {
        self.variants(["lenient", "normal", "strict"])
    }

    fn variants(self, names: [&str; 3]) -> AnyView {
        let choices = names.map(|name| (name.into(), t!(&format!("{}-{name}", self.id))));
        self.radios(choices.into())
    }

    /// The choice of the interface's language, where it is `locale` at present.
    pub fn locales(locale: Locale, set: Rc<dyn Fn(String)>) -> AnyView {
        let choices = Locale::ALL.map(|locale| (locale.tag.into(), locale.name.into()));
        let menu = Self { id: "locale", value: Signal::stored(locale.tag.into()), set }.menu(choices.into());
        let caveat = (locale != Locale::ALL[0]).then(|| paragraph("quiet", t!("model-translated")));
        group("noted", all([menu, maybe(caveat)]))
    }

    /// Its value is "true" or "false".
    pub fn switch(self) -> AnyView {
        let (label, Self { value, set, .. }) = (self.label(), self);
        let on_change = move |event| set(event_target_checked(&event).to_string());
        let checked = move || *value.read() == "true";
        view! { <label class="switch"><input type="checkbox" prop:checked=checked on:change=on_change />{label}</label> }
            .into_any()
    }
}
