//! A value whose readers are drawn again only when the part that they read has changed.

use dioxus::core::{ReactiveContext, Subscribers};
use dioxus::prelude::*;

/// Dioxus takes a reader out of `readers` when it runs again or goes.
struct Watch<T> {
    readers: Subscribers,
    has_changed: Box<dyn Fn(&T) -> bool>,
}

pub(super) struct Watched<T: 'static> {
    value: CopyValue<T>,
    watches: CopyValue<Vec<Watch<T>>>,
}

impl<T> Copy for Watched<T> {}

impl<T> Clone for Watched<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Watch<T> {
    fn readers(&self) -> Vec<ReactiveContext> {
        let mut readers = Vec::new();
        self.readers.visit(|reader| readers.push(*reader));
        readers
    }
}

impl<T> Watched<T> {
    pub(super) fn new(value: T) -> Self {
        Self {
            value: CopyValue::new(value),
            watches: CopyValue::new(Vec::new()),
        }
    }

    /// `select` is asked again after each change, so it must read no signal.
    pub(super) fn view<V: Clone + PartialEq + 'static>(
        self,
        select: impl Fn(&T) -> V + 'static,
    ) -> V {
        let view = self.peek(&select);
        let seen = view.clone();
        self.watch(Box::new(move |value| select(value) != seen));
        view
    }

    pub(super) fn peek<V>(self, read: impl FnOnce(&T) -> V) -> V {
        read(&self.value.read())
    }

    pub(super) fn change<R>(mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.value.write());
        self.wake_readers();
        result
    }

    fn watch(mut self, has_changed: Box<dyn Fn(&T) -> bool>) {
        if let Some(reader) = ReactiveContext::current() {
            let readers = Subscribers::new();
            reader.subscribe(readers.clone());
            let mut watches = self.watches.write();
            // Before the list grows, since a reader may run many times between two changes.
            if watches.len() == watches.capacity() {
                watches.retain(|watch| !watch.readers().is_empty());
            }
            watches.push(Watch {
                readers,
                has_changed,
            });
        }
    }

    fn wake_readers(mut self) {
        let value = self.value.read();
        self.watches.write().retain(|watch| {
            let readers = watch.readers();
            let is_as_seen = !readers.is_empty() && !(watch.has_changed)(&value);
            if !is_as_seen {
                readers.iter().for_each(|reader| _ = reader.mark_dirty());
            }
            is_as_seen
        });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use dioxus::core::NoOpMutations;

    use super::*;

    type Drawn = Rc<RefCell<Vec<(usize, u8)>>>;

    #[component]
    fn Part(place: usize) -> Element {
        let shown = use_context::<Watched<[u8; 2]>>().view(move |pair| pair[place]);
        use_context::<Drawn>().borrow_mut().push((place, shown));
        rsx! {}
    }

    #[test]
    fn only_the_part_whose_view_has_changed_is_drawn_again() {
        let drawn = Drawn::default();
        let mut page = VirtualDom::new(|| {
            use_context_provider(|| Watched::new([0_u8; 2]));
            rsx! { Part { place: 0 } Part { place: 1 } }
        })
        .with_root_context(drawn.clone());
        page.rebuild_in_place();
        assert_eq!(drawn.take(), [(0, 0), (1, 0)]);
        for (pair, wanted) in [
            ([0, 1], vec![(1, 1)]),
            ([0, 1], vec![]),
            ([2, 1], vec![(0, 2)]),
            ([2, 3], vec![(1, 3)]),
        ] {
            page.in_scope(ScopeId::APP, || {
                consume_context::<Watched<[u8; 2]>>().change(|it| *it = pair)
            });
            page.render_immediate(&mut NoOpMutations);
            assert_eq!(drawn.take(), wanted);
        }
    }
}
