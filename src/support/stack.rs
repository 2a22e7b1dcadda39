//! A stack whose clones share their items, so that a clone costs no more than a pointer.

use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Stack<T> {
    top: Option<Rc<Node<T>>>,
    height: usize,
}

#[derive(Clone)]
struct Node<T> {
    item: T,
    below: Option<Rc<Node<T>>>,
}

impl<T: Clone> Stack<T> {
    pub fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.top = Some(Rc::new(Node { item, below: self.top.take() }));
        self.height += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let Node { item, below } = Rc::unwrap_or_clone(self.top.take()?);
        (self.top, self.height) = (below, self.height - 1);
        Some(item)
    }

    /// Drops the top item where it lies, which is quicker than `pop` if it is large.
    #[inline]
    pub fn discard(&mut self) {
        if let Some(top) = self.top.take() {
            (self.top, self.height) = (top.below.clone(), self.height - 1);
        }
    }
}

impl<T> Drop for Stack<T> {
    /// In a loop, as a recursion would go as deep as the stack is high.
    #[inline]
    fn drop(&mut self) {
        while let Some(node) = self.top.take().and_then(Rc::into_inner) {
            self.top = node.below;
        }
    }
}
