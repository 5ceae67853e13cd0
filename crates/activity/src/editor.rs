//! Setting up any position.

use janggi_rules::{FenError, Game, Move, Piece, Point, Position, Role, RuleSet, Setup, Side};

const MAX_UNDO: usize = 500;

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Remove,
    /// Puts this piece there, or takes it off again.
    Place(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Use(Tool),
    Remove(Point),
    Turn(Side),
    /// Leaves the two generals, which every position has.
    Clear,
    StartingPosition,
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    setup: Setup,
    tool: Tool,
    earlier: Vec<Setup>,
    /// From the last set-up that was a position.
    game: Game,
}

impl Editor {
    pub(super) fn new(rules: RuleSet, setup: Setup) -> Editor {
        let game = Game::new(rules, setup.position().unwrap_or_default());
        Editor { setup, tool: Tool::Move, earlier: Vec::new(), game }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// A game from here, or why there can be none.
    pub fn game(&self) -> Result<&Game, FenError> {
        self.setup.position().map(|_| &self.game)
    }

    pub(super) fn last_game(&self) -> &Game {
        &self.game
    }

    pub(super) fn choose_rules(&mut self, rules: RuleSet) {
        self.game = Game::new(rules, *self.game.position());
    }

    pub(super) fn apply(&mut self, command: EditorCommand) {
        match command {
            EditorCommand::Use(tool) => self.tool = tool,
            EditorCommand::Remove(point) => self.change(self.setup.with(point, None)),
            EditorCommand::Turn(side) => self.change(self.setup.with_turn(side)),
            EditorCommand::Clear => {
                let generals = Position::default();
                let generals = generals.pieces().filter(|(_, piece)| piece.role == Role::General);
                let empty = Setup::empty(self.setup.turn());
                self.change(generals.fold(empty, |it, (point, piece)| it.with(point, Some(piece))));
            }
            EditorCommand::StartingPosition => self.change(Position::default().into()),
            EditorCommand::Undo => {
                if let Some(setup) = self.earlier.pop() {
                    self.show(setup);
                }
            }
        }
    }

    /// Moves a piece to any point, in place of what stands there.
    pub(super) fn shift(&mut self, Move { from, to }: Move) {
        if let Some(piece) = self.setup.piece_at(from) {
            self.change(self.setup.with(from, None).with(to, Some(piece)));
        }
    }

    pub(super) fn touch(&mut self, point: Point) {
        match self.tool {
            Tool::Move => {}
            Tool::Place(piece) if self.setup.piece_at(point) != Some(piece) => {
                // A side has one general, so placing it moves it.
                let old =
                    self.setup.pieces().find(|&(_, it)| it == piece && it.role == Role::General);
                let rest = old.map_or(self.setup, |(point, _)| self.setup.with(point, None));
                self.change(rest.with(point, Some(piece)));
            }
            Tool::Place(_) | Tool::Remove => self.change(self.setup.with(point, None)),
        }
    }

    fn change(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO - 1));
            self.earlier.push(self.setup);
            self.show(setup);
        }
    }

    fn show(&mut self, setup: Setup) {
        self.setup = setup;
        if let Ok(position) = setup.position() {
            self.game = Game::new(self.game.rules(), position);
        }
    }
}
