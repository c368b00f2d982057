//! The lines typed before, for the arrow keys.

const CAPACITY: usize = 500;

#[derive(Default)]
pub struct CommandHistory {
    lines: Vec<String>,
    /// The index of the line on show. `lines.len()` stands for the draft.
    position: usize,
    draft: String,
}

impl CommandHistory {
    pub fn push(&mut self, line: &str) {
        if self.lines.last().is_none_or(|last| last != line) {
            self.lines.push(line.into());
        }
        self.lines
            .drain(..self.lines.len().saturating_sub(CAPACITY));
        self.position = self.lines.len();
    }

    pub fn earlier(&mut self, showing: &str) -> String {
        self.go_to(self.position.saturating_sub(1), showing)
    }

    pub fn later(&mut self, showing: &str) -> String {
        self.go_to(self.lines.len().min(self.position + 1), showing)
    }

    fn go_to(&mut self, position: usize, showing: &str) -> String {
        if self.position == self.lines.len() {
            self.draft = showing.into();
        }
        self.position = position;
        self.lines.get(position).unwrap_or(&self.draft).clone()
    }
}
