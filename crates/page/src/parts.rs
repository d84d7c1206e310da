//! The small pieces that every screen is built of.

use leptos::prelude::*;
use saywell_coach::{Mark, Message};
use wasm_bindgen::JsCast;
use web_sys::{File, FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::{blobs, locale};

/// Drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(nothing)
}

pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

pub fn group(class: &'static str, content: AnyView) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

/// Text in the language being learned, which keeps its own voice and direction in any interface, and which a browser
/// that translates the page must leave alone.
pub fn target(class: &'static str, text: String) -> AnyView {
    view! { <span class=class lang="en" dir="ltr" translate="no">{text}</span> }.into_any()
}

/// What someone typed, such as a name: shown as it is, in its own direction.
pub fn typed(text: String) -> AnyView {
    view! { <bdi>{text}</bdi> }.into_any()
}

/// A message, whose words between asterisks are words to be said.
pub fn rich(text: &str) -> AnyView {
    all(text.split('*').enumerate().map(|(n, part)| match n % 2 {
        0 => part.to_owned().into_any(),
        _ => target("said", part.into()),
    }))
}

pub fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{rich(&text)}</p> }.into_any()
}

pub fn heading(text: String) -> AnyView {
    view! { <h2>{rich(&text)}</h2> }.into_any()
}

pub fn problem(message: &Message) -> AnyView {
    view! { <p class="problem" role="alert">{locale::message(message)}</p> }.into_any()
}

/// A screen reader reads out whatever changes in here.
pub fn announced(content: AnyView) -> AnyView {
    view! { <div class="announced" aria-live="polite">{content}</div> }.into_any()
}

pub fn list(class: &'static str, items: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn item(content: AnyView) -> AnyView {
        view! { <li>{content}</li> }.into_any()
    }
    fn whole(class: &'static str, items: AnyView) -> AnyView {
        view! { <ul class=class>{items}</ul> }.into_any()
    }
    whole(class, all(items.into_iter().map(item)))
}

/// A screen's heading, which also names the browser's tab.
pub fn title(class: &'static str, text: String) -> AnyView {
    document().set_title(&format!("{text} · Saywell"));
    view! { <h1 class=class>{typed(text)}</h1> }.into_any()
}

pub fn screen(name: String, content: AnyView) -> AnyView {
    group("screen", all([title("", name), content]))
}

pub fn card(name: String, content: AnyView) -> AnyView {
    view! { <section class="card padded">{heading(name)}{content}</section> }.into_any()
}

/// A symbol of `icons.svg`.
pub fn icon(name: &'static str) -> AnyView {
    drawing("icon", "0 0 24 24", move || format!(r#"<use href="icons.svg#{name}" data-icon="{name}"/>"#))
}

pub fn badge(mark: Mark) -> AnyView {
    let name = saywell_coach::name_of(mark);
    view! { <span class="badge" data-badge=name aria-hidden="true">{mark.glyph()}</span> }.into_any()
}

/// A sentence after the badge of a mark.
pub fn marked(mark: Mark, text: String) -> AnyView {
    group("marked", all([badge(mark), paragraph("", text)]))
}

pub fn button(class: &'static str, content: AnyView, on_click: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, content: AnyView, on_click: Box<dyn Fn()>) -> AnyView {
        view! { <button class=class on:click=move |_| on_click()>{content}</button> }.into_any()
    }
    erased(class, content, Box::new(on_click))
}

/// An icon and a message, for a button.
pub fn labelled(name: &'static str, id: &str) -> AnyView {
    all([icon(name), span("label", t!(id))])
}

pub fn anchor(class: &'static str, href: String, content: AnyView) -> AnyView {
    view! { <a class=class href=href>{content}</a> }.into_any()
}

pub fn file_picker(class: &'static str, accept: &'static str, content: AnyView, on_file: Box<dyn Fn(File)>) -> AnyView {
    picker(class, accept, false, content, Box::new(move |files| files.into_iter().for_each(&on_file)))
}

/// Lets the user choose one file, or `several`.
pub fn picker(
    class: &'static str,
    accept: &'static str,
    several: bool,
    content: AnyView,
    on_files: Box<dyn Fn(Vec<File>)>,
) -> AnyView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_files(blobs::listed(input.files()));
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! { <label class=class><input type="file" accept=accept multiple=several on:change=on_change />{content}</label> }.into_any()
}

/// A drawing that `markup` fills. Only numbers and the program's own text may go into that.
pub fn drawing(class: &'static str, frame: &'static str, markup: impl Fn() -> String + Send + 'static) -> AnyView {
    fn erased(class: &'static str, frame: &'static str, markup: Box<dyn Fn() -> String + Send>) -> AnyView {
        let fit = if class.contains("stretched") { "none" } else { "xMidYMid" };
        view! { <svg class=class viewBox=frame preserveAspectRatio=fit aria-hidden="true" inner_html=markup /> }
            .into_any()
    }
    erased(class, frame, Box::new(markup))
}

/// Something that a screen reader takes as one image.
pub fn picture(class: &'static str, description: String, content: AnyView) -> AnyView {
    view! { <div class=class role="img" aria-label=description>{content}</div> }.into_any()
}

/// The header of either page, around its menu's tabs.
pub fn header(home: String, tabs: AnyView, beside: AnyView) -> AnyView {
    let brand = view! { <img src="icon.svg" alt="" width="30" height="30" /> "Saywell" }.into_any();
    view! { <header>{anchor("brand", home, brand)} <nav aria-label=t!("nav")>{tabs}</nav> {beside}</header> }.into_any()
}

/// `name` is that of its icon, and `nav-NAME` is its label.
pub fn tab(name: &'static str, href: String, is_current: Box<dyn Fn() -> bool + Send>) -> AnyView {
    let current = move || is_current().then_some("page");
    view! { <a href=href aria-current=current>{labelled(name, &format!("nav-{name}"))}</a> }.into_any()
}

/// Puts the keyboard on an element, once what is being drawn is there.
pub fn focus(id: String) {
    request_animation_frame(move || {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = document()
            .get_element_by_id(&id)
            .map(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options));
    });
}

/// Scrolls as little as it takes to show an element, once it is drawn.
pub fn bring_into_view(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
