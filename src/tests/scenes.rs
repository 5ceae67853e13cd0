//! A way to every screen and dialog. The matches have no `_`, so a new one must be added here.

use strum::VariantArray;

use super::fakes::{EngineMode, Friend};
use super::harness::Harness;
use super::my_games::{GWIMA, SEARCH, many_games};
use super::teaching_scenes::{self, judge_harshly};
use super::{MATE, NEAR_BIKJANG, SKIRMISH, class_scenes, languages, online_scenes, study_scenes};
use crate::dialog_queue::{Dialog, DialogKind, Dialogs, Risk};
use crate::navigation::{Go, Screen};
use crate::platform::{InstallPlace, Push, Quirks, Saves};
use crate::room::{Enter, Friends, Together, Watching};
use crate::saved_games::Saved;
use crate::screens::review::tools::{OpenPane, Pane};
use janggi_activity::{
    Activity, Command, OwnGame, Player, Players, Question, Rematch, Reply, RoomGame, Seek,
};
use janggi_engine::Level;
use janggi_online::{
    Delivery, DeliveryError, Invitation, LookupError, Nickname, Phrase, Status, Terms, WatchStatus,
};
use janggi_openings::Formation;
use janggi_records::{Cause, Problem, Record};
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_store::{Language, Restored, Settings};
use janggi_table::{Action, Handicap, Table};

const GIB: &str = include_str!("../../tests/fixtures/two-games.gib");
const NOTED: &str = "[White \"Kim Cheol-su of the Seoul Janggi Club\"]\n[Black \"Lee\"]\n\
    [Event \"The open championship\"]\n1. a4a5 {An edge soldier goes first, which opens the \
    chariot's file and is what most players would do here.} a7a6 1-0";
pub const LONGEST_NAME: &str = "Wolfgang Mmmwmmm";
const HEAVIEST: Handicap = Handicap { giver: Side::Han, counts: [2; 4], first: Side::Han };

pub struct Scene {
    pub name: String,
    /// Whether it has other words than the scene before it, but the same buttons.
    pub is_rewording: bool,
    place: Result<Screen, DialogKind>,
    reach: Box<dyn Fn(&mut Harness)>,
}

impl Scene {
    pub fn is_screen(&self) -> bool {
        self.place.is_ok()
    }

    /// From wherever the app is, as on a device that has never been used.
    pub fn enter(&self, game: &mut Harness) {
        game.app
            .insert_resource(Dialogs::default())
            .insert_resource(Quirks::default())
            .insert_resource(Push::Unknown);
        game.storage.resume();
        game.run(Go::HOME.anyway());
        game.lan.clear();
        game.engine.set(EngineMode::Silent);
        game.wipe_storage();
        game.app.insert_resource(Friends::default());
        game.change_settings(|settings| *settings = Settings::default());
        game.run(Go::HOME);
        (self.reach)(game);
        let place = game.dialog().map_or(Ok(game.screen()), |dialog| Err(dialog.into()));
        assert_eq!(place, self.place, "{}", self.name);
    }
}

#[derive(Default)]
pub struct Ways(Vec<(String, bool, Box<dyn Fn(&mut Harness)>)>);

impl Ways {
    pub fn add(mut self, name: &str, reach: impl Fn(&mut Harness) + 'static) -> Ways {
        self.0.push((name.to_owned(), false, Box::new(reach)));
        self
    }

    pub fn reworded<T: Clone + std::fmt::Debug + 'static>(
        mut self,
        variants: impl IntoIterator<Item = T>,
        reach: fn(&mut Harness, T),
    ) -> Ways {
        for variant in variants {
            let name = format!("{variant:?}");
            self.0.push((name, true, Box::new(move |game| reach(game, variant.clone()))));
        }
        self
    }
}

pub fn way(name: &str, reach: impl Fn(&mut Harness) + 'static) -> Ways {
    Ways::default().add(name, reach)
}

pub fn all() -> Vec<Scene> {
    let screens = Screen::VARIANTS.iter().map(|&screen| (Ok(screen), ways_to_screen(screen)));
    let dialogs = DialogKind::VARIANTS.iter().map(|&kind| (Err(kind), ways_to_dialog(kind)));
    let scenes = screens.chain(dialogs).flat_map(|(place, ways)| {
        ways.0.into_iter().map(move |(name, is_rewording, reach)| Scene {
            name: format!("{place:?} {name}"),
            is_rewording,
            place,
            reach,
        })
    });
    scenes.collect()
}

fn table(start: Position, moves: &str) -> Table {
    let mut game = Game::new(RuleSet::Federation, start);
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    Table::playing(game)
}

fn sit(game: &mut Harness, fen: &str, moves: &str) {
    let start = if fen.is_empty() { Position::default() } else { fen.parse().unwrap() };
    game.run(Go::board(Activity::play(table(start, moves), Players::ONE_DEVICE)));
}

fn play_modern(game: &mut Harness, moves: &str) {
    let table = Table::playing(Game::new(RuleSet::Modern, Position::default()));
    game.run(Go::board(Activity::play(table, Players::ONE_DEVICE)));
    moves.split(' ').for_each(|mv| game.run(Command::Move(mv.parse().unwrap())));
}

fn computer(own: Side) -> Players {
    Players::against(Player::Computer(Level::default()), own)
}

fn set_up(game: &mut Harness, handicap: Handicap, players: Players) {
    let table = Table::with_handicap(RuleSet::Traditional, handicap);
    game.run(Go::board(Activity::play(table, players)));
}

pub fn lobby(game: &mut Harness) {
    game.run(Enter::Create(Terms::default()));
    game.let_network_run();
}

pub fn online(game: &mut Harness, actions: &str) -> Friend {
    lobby(game);
    let friend = game.welcome();
    game.hear(&friend, "inner");
    game.run(Command::Act(Side::Cho, Action::Ready));
    game.run(Command::Move("a4a5".parse().unwrap()));
    game.hear(&friend, actions);
    friend
}

/// With a friend of the longest name, and a piece taken on each side.
pub fn online_with_name(game: &mut Harness) -> Friend {
    let friend = online(game, "a7a6");
    friend.rename(LONGEST_NAME);
    game.run(Command::Move("a5a6".parse().unwrap()));
    game.hear(&friend, "a10a6");
    friend
}

fn reviewing_together(game: &mut Harness) -> Friend {
    let friend = online_with_name(game);
    game.hear(&friend, "resign");
    game.be_watched();
    game.run(Together::Share);
    game.let_network_run();
    friend.open_study(true);
    game.let_network_run();
    friend
}

fn share_study(game: &mut Harness) {
    game.open(NOTED);
    game.run(Together::Share);
    game.let_network_run();
}

fn ways_to_watch() -> Ways {
    way("in play", |game| drop(game.watch_players("a4a5 a7a6 a5a6 a10a6")))
        .add("looking back", |game| {
            game.watch_players("a4a5 a7a6");
            game.run(Command::Seek(Seek::Previous));
        })
        .add("over", |game| drop(game.watch_players("a4a5 resign")))
        .add("between games", |game| drop(game.watch_players("resign rematch rematch")))
        .reworded(WatchStatus::VARIANTS.to_vec(), |game, status| {
            game.watch_players("a4a5");
            game.lan.clear();
            game.app.world_mut().resource_mut::<Watching>().view.status = status;
            game.frames(2);
        })
}

fn leave_rooms(game: &mut Harness, count: usize) {
    for _ in 0..count {
        online_with_name(game);
        game.run(Go::HOME.anyway());
        game.lan.clear();
    }
}

/// A room's game as it would look, without the room.
fn pretend_online(game: &mut Harness, moves: &str, change: impl FnOnce(&mut RoomGame)) {
    let mut shown = RoomGame {
        table: table(Position::default(), moves),
        side: Side::Cho,
        status: Status::Connected,
        may_act: true,
        delivery: None,
        rematch: None,
        friend: Nickname::default(),
        wins: [12, 10],
        id: 0,
    };
    change(&mut shown);
    game.run(Go::Room(Some(Box::new(Activity::in_room(shown)))));
}

pub fn own_game(moves: &str) -> OwnGame {
    let played = Activity::play(table(Position::default(), moves), computer(Side::Han));
    OwnGame { state: played.game_state().unwrap(), saved: None, notes: None }
}

/// Returns the last one's id.
fn store_games(game: &mut Harness, count: u64) -> u64 {
    let saves = game.get::<Saves>();
    for id in 1..=count {
        let state = own_game(if id % 2 == 1 { "a4a5" } else { MATE }).state;
        saves.save_play(&mut saves.new_game(Some(id)), &state);
    }
    count
}

fn fill_storage(game: &mut Harness) {
    game.storage.contents().write_error = Some(std::io::ErrorKind::StorageFull);
}

/// With an unfinished game, in a browser that has refused to keep it.
fn risk_erasure(game: &mut Harness, erases_unless_in: Option<InstallPlace>) {
    let can_install = erases_unless_in.is_none();
    let quirks = Quirks { may_evict: true, can_install, erases_unless_in, ..Quirks::default() };
    game.app.insert_resource(quirks);
    sit(game, "", "a4a5");
    game.run(Go::HOME);
}

/// It stays under way until the next scene.
fn start_import(game: &mut Harness) {
    game.storage.contents().pauses_left = Some(5);
    game.choose_files(&[(
        "large.pgn",
        &format!("[Event \"x\"]\n1. a1a9\n\n{GIB}{}", many_games(99)),
    )]);
}

fn ways_to_screen(screen: Screen) -> Ways {
    let failures = [
        LookupError::Unreachable,
        LookupError::NoServer,
        LookupError::Busy,
        LookupError::UpdateHere,
        LookupError::UpdateServer,
    ];
    match screen {
        Screen::Start => way("new", |_| {})
            .add("with a game", |game| {
                sit(game, "", "a4a5");
                game.run(Go::HOME);
            })
            .add("with a room", |game| leave_rooms(game, 1))
            .add("with a game and many rooms", |game| {
                sit(game, "", "a4a5");
                leave_rooms(game, 5);
            })
            .add("at risk", |game| risk_erasure(game, None)),
        Screen::Online => way("plain", |game| game.run(Go::To(Screen::Online)))
            .reworded([HEAVIEST], |game, handicap| {
                game.run(Go::To(Screen::Online));
                game.run(Command::Act(Side::Han, Action::ChooseHandicap(handicap)));
            })
            .reworded(failures, |game, failure| {
                game.lan.network.fail_lookups(Some(failure));
                game.change_settings(|it| it.server = janggi_online::ServerUrl::parse("a.example"));
                game.run(Go::To(Screen::Online));
            }),
        Screen::Lobby => online_scenes::to_lobby().add("for a study", share_study).reworded(
            failures,
            |game, failure| {
                lobby(game);
                game.lan.network.fail_lookups(Some(failure));
                game.let_network_run();
            },
        ),
        Screen::Rooms => way("full", |game| {
            leave_rooms(game, 3);
            online(game, "resign rematch");
            game.run(Go::To(Screen::Rooms).anyway());
        }),
        Screen::Computer => teaching_scenes::to_computer(),
        Screen::Learn => way("plain", |game| game.run(Go::To(Screen::Learn))),
        Screen::Contents => {
            let open = |game: &mut Harness| {
                game.run(Go::To(Screen::Learn));
                game.run(Go::To(Screen::Contents));
            };
            way("lessons", open).add("puzzles", move |game| {
                open(game);
                game.press("Mate in 4");
            })
        }
        Screen::MyGames => way("empty", |game| game.run(Go::To(Screen::MyGames)))
            .add("full", |game| {
                store_games(game, 40);
                game.run(Go::To(Screen::MyGames));
            })
            .add("with files and a study", |game| {
                game.choose_files(&[("A long name for the games of a club.pgn", &many_games(30))]);
                game.open(NOTED);
                game.run(Command::Move("i4i5".parse().unwrap()));
                game.run(Go::To(Screen::MyGames));
            })
            .reworded(["귀마", "nobody"], |game, typed| {
                game.open(GWIMA);
                game.run(Go::To(Screen::MyGames));
                game.fill(SEARCH, typed);
            })
            .add("importing", |game| {
                store_games(game, 1);
                start_import(game);
                game.run(Go::To(Screen::MyGames));
            })
            .add("not saved, after a deletion", |game| {
                fill_storage(game);
                store_games(game, 9);
                game.run(crate::library::LibraryAction::Remove(janggi_store::Removal::Game(1)));
            })
            .add("in Safari", |game| {
                let erases_unless_in = Some(InstallPlace::Dock);
                game.app.insert_resource(Quirks { erases_unless_in, ..Quirks::default() });
                store_games(game, 1);
                game.run(Go::To(Screen::MyGames));
            }),
        Screen::Collection => way("full", |game| {
            game.open(format!("[Event \"x\"]\n1. a1a9\n\n{}", [GIB; 9].join("\n")))
        })
        .add("importing", start_import)
        .reworded(["stopped"], |game, _| {
            start_import(game);
            game.press("Stop");
            game.storage.resume();
            game.frames(2);
        })
        .add("of a file", |game| {
            game.choose_files(&[("A long name for the games of a club.pgn", &many_games(3))]);
            game.run(Go::To(Screen::MyGames));
            game.press("A long name for the games of a club.pgn");
        })
        .add("with a position", |game| {
            game.open(NOTED);
            game.choose("Games with this position");
        }),
        Screen::SetUp => online_scenes::to_set_up()
            .add("Han", |game| set_up(game, Handicap::default(), Players::ONE_DEVICE))
            .add("Cho", |game| {
                set_up(game, HEAVIEST, Players::ONE_DEVICE);
                game.run(Command::Act(Side::Han, Action::Ready));
            })
            .add("against the computer", |game| {
                set_up(game, Handicap::default(), computer(Side::Han))
            })
            .add("online", |game| {
                game.run(Enter::Create(Terms { handicap: Some(HEAVIEST), ..Terms::default() }));
                let friend = game.welcome();
                game.hear(&friend, "outer");
            }),
        Screen::Game => teaching_scenes::to_game(ways_to_game()).add("not saved", |game| {
            fill_storage(game);
            sit(game, "", "a4a5");
        }),
        Screen::Set => class_scenes::to_set(),
        Screen::Drill => teaching_scenes::to_drill(),
        Screen::Watch => ways_to_watch(),
        Screen::Editor => study_scenes::to_editor(),
        Screen::Challenge => study_scenes::to_challenge(),
        Screen::Review => teaching_scenes::to_review(study_scenes::to_review())
            .add("own mistake", |game| {
                game.run(Go::board(Activity::review(own_game(MATE))));
                judge_harshly(game);
                game.run(Command::Seek(Seek::Previous));
            })
            .add("unfinished", |game| {
                let id = store_games(game, 1);
                game.run(Saved::Review(id));
            })
            .add("changed", |game| {
                game.open(NOTED);
                game.run(Command::Move("i4i5".parse().unwrap()));
                game.run(Command::Return);
            })
            .add("comment and verdict", |game| {
                game.open(NOTED);
                judge_harshly(game);
                game.run(Command::Seek(Seek::Next));
            })
            .add("explorer", |game| {
                game.open(GWIMA);
                game.run(OpenPane(Some(Pane::Explorer)));
            })
            .add("explorer of my games", |game| {
                game.open(NOTED);
                game.run(OpenPane(Some(Pane::Explorer)));
                game.press("My games");
            })
            .reworded(["unknown position"], |game, _| {
                game.open(SKIRMISH);
                game.run(OpenPane(Some(Pane::Explorer)));
                game.press("Collection");
            })
            .add("side line", |game| {
                game.open(NOTED);
                game.run(Command::Move("i4i5".parse().unwrap()));
            })
            .add("in a room", |game| {
                online(game, "resign rematch");
                game.run(Command::Review);
            })
            .add("together", |game| drop(reviewing_together(game)))
            .reworded(["rematch", "away", "not looking"], |game, stage| {
                let friend = reviewing_together(game);
                match stage {
                    "rematch" => friend.act("rematch"),
                    "away" => friend.leave(),
                    _ => friend.open_study(false),
                }
                game.let_network_run();
            })
            .add("shared before the friend has come", |game| {
                share_study(game);
                game.run(Together::Join);
            })
            .add("watched", |game| {
                let [host, _] = game.watch_players("a4a5 resign");
                host.share_study(&Record::from(game.game()), &[]);
                host.open_study(true);
                game.let_network_run();
                game.run(Command::Seek(Seek::Next));
            }),
        Screen::Exercise => teaching_scenes::to_exercise(),
    }
}

fn ways_to_game() -> Ways {
    let after_turn = |commands: &'static [Command]| {
        move |game: &mut Harness| {
            sit(game, "", "a4b4 a7b7");
            for command in commands {
                game.run(command.clone());
            }
        }
    };
    static PROPOSE: [Command; 1] = [Command::Act(Side::Cho, Action::Propose)];
    static LOOK_BACK: [Command; 1] = [Command::Seek(Seek::Previous)];
    let unsent = [DeliveryError::Offline, DeliveryError::TooLarge, DeliveryError::MailboxFull]
        .map(Delivery::NotSent);
    let deliveries = unsent.into_iter().chain([Delivery::Sent, Delivery::Delivered]);
    way("one device", after_turn(&[]))
        .add("proposal", after_turn(&PROPOSE))
        .add("looking back", after_turn(&LOOK_BACK))
        .add("check", |game| sit(game, SKIRMISH, "a5a9"))
        .add("over", |game| sit(game, "", MATE))
        .add("against the computer", |game| {
            game.run(Go::board(Activity::play(
                table(Position::default(), "a4a5 a7a6"),
                computer(Side::Cho),
            )));
        })
        .reworded(Side::ALL, |game, own| {
            game.run(Go::board(Activity::play(table(Position::default(), MATE), computer(own))));
        })
        .add("online", |game| drop(online(game, "a7a6")))
        .add("friend away", |game| online_scenes::wait_for_friend(game, Push::Off))
        .add("friend away, with no push", |game| {
            online_scenes::wait_for_friend(game, Push::Unavailable)
        })
        .add("online proposal", |game| drop(online(game, "a7a6 propose")))
        .add("online over", |game| drop(online(game, "resign")))
        .add("rematch", |game| drop(online(game, "resign rematch")))
        .add("the friend is reviewing", |game| {
            reviewing_together(game);
            game.back();
        })
        .reworded(["watched"], |game, _| {
            online(game, "a7a6");
            game.be_watched();
        })
        .add("on another device", |game| {
            online(game, "a7a6");
            game.move_seat();
        })
        .reworded([None, Some(Phrase::GoodGame)], |game, phrase| {
            let friend = online_with_name(game);
            phrase.inspect(|&phrase| friend.tell(janggi_online::Command::Say(phrase)));
            game.let_network_run();
        })
        .reworded(
            [(NEAR_BIKJANG, "d1e1"), (SKIRMISH, "a5a9 d10d9"), ("", "e2e2"), ("", "e2e2 e9e9")],
            |game, (fen, moves)| sit(game, fen, moves),
        )
        .reworded(["a4a5 e9e9", "a1a2 a7b7 a2a1 i7h7 a1a2 b10c8 a2a1 h10g8 a1a2"], play_modern)
        .reworded([Formation::Yanggwisang], |game, formation| {
            let soldiers = ["a4b4 a7b7", "i4h4 i7h7", "c4c5 c7c6", "g4g5 g7g6"];
            let moves = soldiers.map(|it| format!("d1d2 d10d9 d2d1 d9d10 {it}"));
            let table = table(Position::default(), &moves.join(" "));
            game.run(Go::board(Activity::play(
                table,
                computer(Side::Cho).practising(Some(formation)),
            )));
        })
        .reworded(["c1c2", "b3b5", "hello"], |game, typed| {
            sit(game, "", "");
            game.run(Command::Type(typed.to_owned()));
        })
        .reworded(["declined", "armed", "face to face", "engine down"], |game, stage| {
            sit(game, SKIRMISH, "a5d5");
            match stage {
                "declined" => {
                    game.run(Command::Act(Side::Han, Action::Propose));
                    game.run(Command::Act(Side::Cho, Action::Decline));
                }
                "armed" => game.choose("Resign"),
                "face to face" => game.change_settings(|settings| settings.face_to_face = true),
                _ => {
                    game.run(Go::board(Activity::play(
                        table(Position::default(), ""),
                        computer(Side::Han),
                    )));
                    game.run(Command::Reply(Reply::Searched(None)));
                    game.back();
                }
            }
        })
        .reworded(Status::VARIANTS.to_vec(), |game, status| {
            pretend_online(game, "a4a5 a7a6 a5a6", |it| it.status = status)
        })
        .reworded(deliveries, |game, delivery| {
            pretend_online(game, "a4a5 a7a6 a5a6", |it| {
                (it.status, it.delivery) = (Status::Away, Some(delivery));
            });
        })
        .reworded(["score"], |game, _| {
            pretend_online(game, MATE, |it| it.friend = Nickname::parse(LONGEST_NAME).unwrap());
        })
        .reworded([Rematch::Proposed, Rematch::Declined], |game, rematch| {
            pretend_online(game, MATE, |it| it.rematch = Some(rematch));
        })
}

fn over_game(dialog: Dialog) -> Ways {
    way("over a game", move |game| {
        sit(game, "", "a4b4 a7b7");
        game.run(dialog.clone());
    })
}

fn over(screen: Screen, dialog: Dialog) -> Ways {
    way("over a menu", move |game| {
        game.run(Go::To(screen));
        game.run(dialog.clone());
    })
}

fn ways_to_dialog(kind: DialogKind) -> Ways {
    match kind {
        DialogKind::Language => over_game(Dialog::Language),
        DialogKind::Rules => over_game(Dialog::Rules),
        DialogKind::Settings => over_game(Dialog::Settings),
        DialogKind::More => over_game(Dialog::More).add("in a review", |game| {
            let name = store_games(game, 2);
            game.run(Saved::Review(name));
            game.run(Dialog::More);
        }),
        DialogKind::RuleSet => over(Screen::Online, Dialog::RuleSet),
        DialogKind::Handicap => over(Screen::Online, Dialog::Handicap).add("given", |game| {
            set_up(game, HEAVIEST, Players::ONE_DEVICE);
            game.run(Dialog::Handicap);
        }),
        DialogKind::Opponent => teaching_scenes::to_opponent(),
        DialogKind::Server => over(Screen::Online, Dialog::Server),
        DialogKind::Import => over(Screen::MyGames, Dialog::Import),
        DialogKind::Export => over_game(Dialog::Export).reworded(["warned"], |game, _| {
            let note: String = (0..2000).map(|number| number.to_string()).collect();
            game.open(format!("[Event \"x\"]\n1. Ke2 Ke9 2. Hc3 Hc8 {{{note}}}"));
            game.run(Dialog::Export);
        }),
        DialogKind::Picture => super::pictures::to_picture(),
        DialogKind::SheetPositions => super::pictures::to_sheet_positions(),
        DialogKind::AtRisk => {
            let places = [Some(InstallPlace::HomeScreen), Some(InstallPlace::Dock)];
            let erasure = |game: &mut Harness, place| {
                risk_erasure(game, place);
                game.run(Dialog::AtRisk(Risk::Erasure));
            };
            way("of erasure", move |game| erasure(game, None))
                .reworded(places, erasure)
                .add("unsaved", |game| {
                    fill_storage(game);
                    sit(game, "", "a4a5");
                    game.run(Dialog::AtRisk(Risk::Unsaved));
                })
                .add("of losing a seat", |game| {
                    fill_storage(game);
                    game.run(Enter::Create(Terms::default()));
                    let friend = game.welcome();
                    game.hear(&friend, "inner");
                })
        }
        DialogKind::CopyGames => over(Screen::MyGames, Dialog::CopyGames("1. a4a5 *".to_owned()))
            .reworded(["Janggi backup 1"], |game, text| {
                game.run(Dialog::CopyGames(text.to_owned()))
            }),
        DialogKind::BackedUp => over(Screen::MyGames, Dialog::BackedUp),
        DialogKind::Restored => over(
            Screen::MyGames,
            Dialog::Restored(Restored { games: 10_000, files: 100, seats: 10 }),
        ),
        DialogKind::NotKept => way("a long name", |game| {
            game.open(NOTED);
            game.run(Dialog::EditDetails);
            game.fill("Event", &"x".repeat(201));
            game.back();
        }),
        DialogKind::Details => way("of a record", |game| {
            game.open(NOTED);
            game.run(Dialog::Details);
        }),
        DialogKind::TypeMove => over_game(Dialog::TypeMove),
        DialogKind::Annotate => study_scenes::to_dialog(Dialog::Annotate),
        DialogKind::Note => study_scenes::to_note(),
        DialogKind::Marks => study_scenes::to_dialog(Dialog::Marks),
        DialogKind::EditDetails => study_scenes::to_dialog(Dialog::EditDetails),
        DialogKind::Analyse => study_scenes::to_dialog(Dialog::Analyse),
        DialogKind::Set => class_scenes::to_dialogs(),
        DialogKind::Solve => study_scenes::to_solver(),
        DialogKind::PlayFrom => study_scenes::over_editor(Dialog::PlayFrom),
        DialogKind::Delete => way("in a review", |game| {
            let id = store_games(game, 2);
            game.run(Saved::Review(id));
            game.run(Dialog::Delete(id));
        }),
        DialogKind::Question => over_game(Dialog::Question(Question::NewGame))
            .add("move", |game| {
                sit(game, SKIRMISH, "");
                game.change_settings(|settings| settings.confirm_moves = true);
                game.run(Command::Move("a5d5".parse().unwrap()));
            })
            .add("pass", |game| play_modern(game, "e2e2"))
            .add("bikjang", |game| {
                sit(game, NEAR_BIKJANG, "d1e1");
                game.run(Command::Move("a7a6".parse().unwrap()));
            }),
        DialogKind::LeaveRoom => way("in play", |game| {
            online(game, "a7a6");
            game.back();
        })
        .reworded(["lobby", "over", "not sent", "study"], |game, stage| {
            if stage == "study" {
                share_study(game);
                game.run(Together::Join);
                return game.run(Go::HOME);
            } else if stage == "lobby" {
                lobby(game);
            } else if stage == "over" {
                online(game, "resign");
            } else {
                online(game, "a7a6").leave();
                game.lan.network.fail_lookups(Some(LookupError::Unreachable));
                game.run(Command::Move("a5a6".parse().unwrap()));
                game.let_network_run();
            }
            game.back();
        }),
        DialogKind::Room => online_scenes::to_menu(),
        DialogKind::WatchLink => online_scenes::to_watch_link(),
        DialogKind::FriendsName => online_scenes::over_game(Dialog::FriendsName),
        DialogKind::RemoveFriend => online_scenes::over_game(Dialog::RemoveFriend),
        DialogKind::MissedRequest => online_scenes::over_game(Dialog::MissedRequest),
        DialogKind::WebView => {
            over(Screen::Start, Dialog::WebView(Invitation::parse("12345678").unwrap()))
        }
        DialogKind::Nickname => over(Screen::Online, Dialog::Nickname),
        DialogKind::Phrases => online_scenes::over_game(Dialog::Phrases),
        DialogKind::OtherDevice => online_scenes::to_seat_link(),
        DialogKind::SeatRequest => online_scenes::to_seat_request(),
        DialogKind::OwnRoom => over_game(Dialog::OwnRoom(Invitation::parse("12345678").unwrap())),
        DialogKind::Replace => way("by a room", |game| {
            online(game, "a7a6");
            game.paste("2026-12-25");
        })
        .add("by a record", |game| {
            sit(game, "", "a4a5");
            game.paste(NOTED);
        }),
        DialogKind::BrokenGame => way("long quote", |game| {
            game.open(format!("[Event \"x\"]\n1. a4a5 {}", "w".repeat(60)));
        }),
        DialogKind::Warnings => {
            let warning =
                Problem { move_number: 3, quote: "w".repeat(40), cause: Cause::Unreadable };
            over_game(Dialog::Warnings(vec![warning; 9]))
        }
        DialogKind::RemoveFile => way("just opened", |game| {
            game.open(GIB);
            game.press("Remove file");
        }),
        DialogKind::Unwritable => over_game(Dialog::Unwritable('𠀀')),
        DialogKind::SavedToDownloads => over_game(Dialog::SavedToDownloads),
        DialogKind::CopyByHand => {
            over_game(Dialog::CopyByHand("https://a.example/#game=".repeat(20)))
        }
        DialogKind::Problem => {
            let ids = languages::messages(Language::English).into_keys();
            let ids = ids.filter(|id| {
                id.starts_with("problem-")
                    && !["problem-at-move", "problem-in"].contains(&id.as_str())
            });
            over_game(Dialog::Problem("problem-no-game"))
                .reworded(ids, |game, id| game.run(Dialog::Problem(id.leak())))
        }
    }
}
