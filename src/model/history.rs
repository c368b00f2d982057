//! Steps that can be undone and redone.

/// A list of steps, and how many of them are taken.
#[derive(Clone, Debug)]
pub struct History<T> {
    steps: Vec<T>,
    position: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            position: 0,
        }
    }
}

impl<T> History<T> {
    /// Takes a new step, and forgets those that were undone.
    pub fn push(&mut self, step: T) {
        self.steps.truncate(self.position);
        self.steps.push(step);
        self.position += 1;
    }

    /// Steps back, and returns the step that is now undone.
    pub fn undo(&mut self) -> Option<&T> {
        self.position = self.position.checked_sub(1)?;
        self.steps.get(self.position)
    }

    /// Steps forward, and returns the step to take again.
    pub fn redo(&mut self) -> Option<&T> {
        let step = self.steps.get(self.position)?;
        self.position += 1;
        Some(step)
    }

    /// Undoes every step at once.
    pub fn rewind(&mut self) {
        self.position = 0;
    }

    /// The steps that lead to the present position.
    pub fn taken(&self) -> &[T] {
        &self.steps[..self.position]
    }

    /// Every step, the undone ones too.
    pub fn all(&self) -> &[T] {
        &self.steps
    }
}
