//! The screens, as the address's fragment names them.

use saywell_page::address::parameters;

/// An assignment goes by its id.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Make,
    Assignments,
    Share(u32),
    /// Absent where there are none yet. In an address, it stands for the latest assignment that has any.
    Results(Option<u32>),
}

impl Route {
    /// Absent for any other fragment, which is taken for a learner's link.
    pub fn current() -> Option<Self> {
        let Some(parameters) = parameters() else { return Some(Self::Make) };
        let id = |key| parameters.get(key).and_then(|id| u32::from_str_radix(&id, 16).ok());
        match () {
            () if parameters.has("assignments") => Some(Self::Assignments),
            () if parameters.has("class") => Some(Self::Results(id("class"))),
            () => id("share").map(Self::Share),
        }
    }

    pub fn href(self) -> String {
        match self {
            Self::Make => "#".into(),
            Self::Assignments => "#assignments".into(),
            Self::Share(id) => format!("#share={id:08x}"),
            Self::Results(Some(id)) => format!("#class={id:08x}"),
            Self::Results(None) => "#class".into(),
        }
    }

    pub fn go(self) {
        let _ = leptos::prelude::window().location().set_hash(&self.href());
    }
}
