//! What the panels say, and that they say it once.

use super::fakes::EngineMode;
use super::harness::Harness;
use super::{MATE, SKIRMISH};
use crate::locale::Words;
use crate::navigation::Go;
use crate::platform::Outline;
use crate::rules::Rules;
use crate::wording::{self, Banner, Tone};
use janggi_activity::learn::Course;
use janggi_activity::{Activity, Command, Player, Players};
use janggi_engine::Level;
use janggi_engine::explanation::{Gain, Reason};
use janggi_records::Format;
use janggi_rules::{Game, Piece, Position, Role, RuleSet, Side};
use janggi_store::{Language, TextSize};
use janggi_table::{Action, Table};

fn table(rules: RuleSet, moves: &str) -> Table {
    let mut game = Game::new(rules, Position::default());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    Table::playing(game)
}

fn against_computer(game: &mut Harness, own: Side, moves: &str) {
    game.engine.set(EngineMode::Silent);
    let players = Players::against(Player::Computer(Level::WEAKEST), own);
    game.run(Go::board(Activity::play(table(RuleSet::Federation, moves), players)));
}

fn in_korean() -> Harness {
    let mut game = Harness::new().without_sprites();
    game.change_settings(|settings| settings.language = Some(Language::Korean));
    game
}

#[test]
fn winning_losing_and_drawing_differ_and_the_title_names_the_winner() {
    let mut game = Harness::new().without_sprites();
    let tone = |game: &Harness| Banner::of(game.get::<Rules>(), game.get::<Words>()).tone;
    for (own, words, wanted) in
        [(Side::Cho, "You won", Tone::Won), (Side::Han, "You lost", Tone::Lost)]
    {
        against_computer(&mut game, own, MATE);
        game.expect(&format!("{words}\nCheckmate."));
        assert_eq!(tone(&game), wanted);
        assert_eq!(game.get::<Outline>().titles[0], "Cho wins – Janggi");
    }
    game.sit_at(table(RuleSet::Federation, MATE));
    assert!(game.shows("Cho wins") && !game.shows("You"));
    game.sit_at(table(RuleSet::Traditional, "e2e2 e9e9"));
    assert_eq!(tone(&game), Tone::Drawn);
}

#[test]
fn a_korean_result_says_how_it_came() {
    let mut game = in_korean();
    against_computer(&mut game, Side::Han, MATE);
    game.expect("외통패");
    game.run(Command::Review);
    game.expect("초 외통승");
    game.sit_at(table(RuleSet::Federation, "a4a5"));
    game.run(Command::Act(Side::Cho, Action::Resign));
    game.expect("한 기권승");
    game.sit_at(table(RuleSet::Federation, "a4a5"));
    game.press_all(&["판정 제안", "수락"]);
    game.expect("한 점수승");
}

#[test]
fn korean_suits_its_particle_to_the_piece_and_its_task_to_the_length() {
    let game = in_korean();
    let words = game.get::<Words>();
    for (role, ending) in [(Role::Chariot, "차를 잃습니다."), (Role::Elephant, "상을 잃습니다.")]
    {
        let (by, taken) = (Piece::new(Side::Han, Role::Horse), Piece::new(Side::Cho, role));
        let at = "e5".parse().unwrap();
        let gain = Gain::Capture { by, taken, at, moves: 1, is_trade: false };
        let text = wording::explain_move(Reason::Allows(gain), words);
        assert!(text.ends_with(ending), "{text}");
    }
    for (length, task) in [(1, "한 수로 외통을"), (2, "2수 안에 외통을")] {
        let course = Course::MateIn(length);
        let puzzle = Activity::attempt(course, super::learning::puzzles(course), 0).unwrap();
        let banner = Banner::of_task(puzzle.as_attempt().unwrap(), words);
        assert!(banner.detail.contains(task), "{}", banner.detail);
    }
}

#[test]
fn the_turn_is_said_once_at_every_size() {
    let assert_once = |game: &mut Harness, turn: &str| {
        for text_size in [TextSize::Double, TextSize::Normal] {
            game.change_settings(|settings| settings.text_size = text_size);
            for (width, height) in [(320, 568), (844, 390), (390, 844), (1100, 780)] {
                game.resize(width, height, 1.0);
                let count = game.texts().join(" ").matches(turn).count();
                assert_eq!(count, 1, "{width} {text_size:?} {:?}", game.texts());
            }
        }
    };
    let mut game = Harness::started().without_sprites();
    game.expect("Tap a piece");
    game.play("a4a5");
    assert_once(&mut game, "Han to move");
    game.expect("Last move: Cho soldier a4 to a5");
    against_computer(&mut game, Side::Cho, "a4a5 a7a6");
    assert_once(&mut game, "Your move");
    against_computer(&mut game, Side::Cho, "a4a5");
    assert_once(&mut game, "Thinking");
    let mut game = Harness::at(SKIRMISH).without_sprites();
    game.play("a5a9");
    assert_once(&mut game, "Han to move");
}

#[test]
fn handicap_is_on_the_set_up_screen_at_every_size() {
    let mut game = Harness::new().without_sprites();
    game.press("On one device");
    for _ in 0..2 {
        for (width, height) in [(320, 568), (568, 320), (360, 640), (390, 720)] {
            game.resize(width, height, 1.0);
            assert!(game.can_press("Handicap"), "{width}");
        }
        game.use_large_text();
    }
}

#[test]
fn korean_arrangements_are_named_as_the_record_of_the_game_writes_them() {
    for [han, cho] in [["마상마상", "마상마상"], ["상마상마", "마상상마"], ["상마마상", "상마상마"]]
    {
        let mut game = in_korean();
        game.press("한 기기로 두기");
        game.expect("마상상마\n안상차림");
        game.press_all(&[han, "다음"]);
        game.expect(&format!("한의 차림은 {han} ("));
        game.press_all(&[cho, "대국 시작"]);
        let file = Format::Gib.write(&game.get::<Rules>().record()).bytes;
        let file = encoding_rs::EUC_KR.decode(&file).0;
        assert!(file.contains(&format!("한차림 \"{han}\"")), "{file}");
        assert!(file.contains(&format!("초차림 \"{cho}\"")), "{file}");
    }
}

#[test]
fn the_hangul_notation_is_listed_typed_and_announced() {
    let mut game = Harness::started().without_sprites();
    game.choose("Settings");
    game.press_all(&["Notation: algebraic", "Notation: Korean"]);
    game.expect("Notation hangul");
    game.press("Close");
    game.announced();
    game.run(Command::Type("02마83".to_owned()));
    game.expect("02마83");
    assert_eq!(game.announced()[0], "Cho horse 02 to 83");
}

#[test]
fn levels_have_names_and_no_number_that_would_read_as_a_rank() {
    let mut game = Harness::new().without_sprites();
    game.press("Play the computer");
    assert!(game.can_press("Level 1") && game.shows("Beginner"));
    game.change_settings(|settings| settings.language = Some(Language::Korean));
    assert!(game.can_press("1단계 입문"));
    for language in [Language::Japanese, Language::Chinese] {
        game.change_settings(|settings| settings.language = Some(language));
        let has_digit = |text: &&str| text.contains(|c: char| c.is_ascii_digit());
        assert_eq!(game.texts().into_iter().find(has_digit), None);
    }
}
