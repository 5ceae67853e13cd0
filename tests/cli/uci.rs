use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use super::answers;

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(super::PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

const ONE_FROM_MATE: &str = "position startpos moves a1a2 f10f9 a2d2 e9f10";

#[test]
fn every_kind_of_go_finds_the_mate() {
    for limit in
        ["depth 4", "nodes 5000", "movetime 200", "wtime 9000 btime 9000 winc 100", "infinite"]
    {
        let said = answers(&format!(
            "uci\r\nsetoption name UCI_Variant value janggi\nisready\n{ONE_FROM_MATE}\ngo {limit}\n"
        ));
        assert!(
            said.contains("uciok\nreadyok\ninfo depth 1 multipv 1 score mate 1 nodes "),
            "{said}"
        );
        assert!(said.ends_with("pv d2d10\nbestmove d2d10\n"), "{said}");
    }
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut engine = start(&["uci"]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "{ONE_FROM_MATE}\ngo infinite").unwrap();
    assert!(lines.next().unwrap().starts_with("info depth 1"));
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.find(|line| !line.starts_with("info")).unwrap(), "readyok");
    writeln!(input, "stop\nquit").unwrap();
    assert_eq!(lines.last().unwrap(), "bestmove d2d10");
    assert!(engine.wait().unwrap().success());
}

#[test]
fn searchmoves_variants_and_finished_games_are_respected() {
    assert!(
        answers(&format!("{ONE_FROM_MATE}\ngo searchmoves a4a5 depth 3"))
            .ends_with("bestmove a4a5\n")
    );
    assert_eq!(answers(&format!("{ONE_FROM_MATE} d2d10\ngo depth 3")), "bestmove (none)\n");
    let facing = "position fen 4k4/9/9/p7p/9/9/9/9/9/4K4 b - - 0 1\ngo depth 2";
    assert!(answers(facing).contains("score mate 1"));
    assert!(
        !answers(&format!("setoption name UCI_Variant value janggimodern\n{facing}"))
            .contains("mate")
    );
}

#[test]
fn bad_commands_are_explained_and_never_answered_from_another_position() {
    let said = answers(
        "castle\nsetoption name UCI_Variant value chess\nposition fen 9 w\nposition startpos moves b3b5\ngo depth 1\nposition startpos\ngo depth -3 nodes x",
    );
    let lines: Vec<&str> = said.lines().collect();
    assert!(lines[..4].iter().all(|line| line.starts_with("info string ")), "{said}");
    assert!(lines[3].contains("a cannon needs a piece to jump"));
    assert_eq!(lines[4], "bestmove (none)");
    assert_eq!(lines[5], "info string nodes takes a number, not x");
    assert!(lines[6].starts_with("info depth 1 "));
}

#[test]
fn each_fault_in_a_go_is_named_and_a_move_still_comes() {
    for (go, words, best) in [
        ("depth x", "depth takes a number, not x", ""),
        ("movetime", "movetime takes a number, not nothing", ""),
        ("depth 1 quickly", "go does not take quickly", ""),
        ("depth 2 searchmoves b3b5 a4a5", "bad move b3b5: a cannon needs", "a4a5"),
        ("searchmoves z1 0000 depth 2", "bad move z1: ", "e2e2"),
    ] {
        let said = answers(&format!("go {go}"));
        assert!(said.starts_with("info string ") && said.contains(words), "{said}");
        assert!(said.contains(&format!("\nbestmove {best}")) && !said.contains("none"), "{said}");
    }
    let said = answers(&format!("position startpos moves{}\ngo depth 1", " 0000".repeat(300_000)));
    assert!(said.ends_with("(longer-than-1-MiB)\nbestmove (none)\n"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_setting_that_there_is_no_memory_for_is_refused() {
    let said = |megabytes, options: &[&str]| {
        let options = String::from_iter(options.iter().map(|it| format!("setoption name {it}\n")));
        let output = super::confined(megabytes, &[], (options + "go nodes 9000").as_bytes());
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && said.contains("bestmove "), "{said}");
        said
    };
    let refusal = "info string there is no memory for a Hash of 4096 MB; it stays at 32";
    assert!(said(1024, &["Hash value 32", "Hash value 4096"]).starts_with(refusal));
    assert!(said(1024, &["Hash value 600", "Hash value 601"]).starts_with("info depth"));
    said(1024, &["Threads value 256"]);
    // Whichever of these is the last to fit, the search and its threads still have room.
    for size in (20..250).step_by(15) {
        said(256, &[&format!("Hash value {size}"), "Threads value 64"]);
    }
}

#[test]
fn no_more_threads_run_than_there_are_cores() {
    let cores = std::thread::available_parallelism().unwrap().get().max(2);
    let said = answers(&format!("setoption name Threads value {}", cores + 1));
    assert!(said.starts_with(&format!("info string Threads is {}", cores.min(256))), "{said}");
}

#[test]
fn a_long_perft_obeys_stop_and_quit_and_a_short_one_is_finished() {
    assert_eq!(answers("go perft 9\nisready\nstop"), "readyok\ninfo string perft was stopped\n");
    assert_eq!(answers("go perft 9\nquit"), "info string perft was stopped\n");
    assert!(answers("go perft 2\nisready\nquit").ends_with("searched: 1024\n\nreadyok\n"));
}

#[test]
fn it_plays_only_what_the_board_allows_too() {
    let firsts = |variant: &str, position: &str| {
        let options =
            format!("setoption name MultiPV value 500\nsetoption name UCI_Variant value {variant}");
        let said = answers(&format!("{options}\nposition {position}\ngo depth 1"));
        HashSet::<String>::from_iter(said.split(" pv ").skip(1).map(|it| it[..4].to_owned()))
    };
    // There the generals may not stay facing, even before a capture.
    let facing = "startpos moves e4d4 e7d7";
    assert!(firsts("janggicasual", facing).contains("a4a5"));
    let breaking = firsts("janggi", facing);
    assert!(breaking.contains("d4e4") && breaking.contains("e2e2") && !breaking.contains("a4a5"));
    // Every answer to this check leaves them facing, so the board takes nothing but a pass.
    let said = answers("position fen 4k4/9/9/9/9/9/9/9/1r7/r3K4 w\ngo depth 2");
    assert_eq!(said, "bestmove e1e1\n");
    // It has no limit of 400 moves.
    let said = answers(&format!("position startpos moves{}\ngo depth 1", " 0000".repeat(400)));
    assert!(said.starts_with("info depth 1"), "{said}");
}

/// A change to the search or to the network must account for the new count.
#[test]
fn bench_searches_a_known_number_of_nodes_whatever_is_set() {
    const NODES: &str = "Nodes searched  : 1305929\n";
    let said = answers("setoption name Threads value 2\nsetoption name Hash value 1\nbench");
    assert!(said.contains(NODES), "{said}");
    assert!(String::from_utf8(super::cli(&["bench"], b"").stdout).unwrap().contains(NODES));
}

#[test]
fn with_no_arguments_it_is_an_engine() {
    let mut engine = start(&[]);
    engine.stdin.take().unwrap().write_all(b"uci\nquit\n").unwrap();
    let said = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    assert!(said.contains("option name MultiPV type spin") && said.ends_with("uciok\n"), "{said}");
}

#[test]
fn several_lines_come_best_first_and_never_more_than_there_are_moves() {
    for (among, count) in [("", 3), ("searchmoves a4a5 d2d10", 2)] {
        let said = answers(&format!(
            "setoption name MultiPV value 3\n{ONE_FROM_MATE}\ngo depth 4 {among}"
        ));
        let lines: Vec<&str> = said.lines().collect();
        let (best, lines) = lines.split_last().unwrap();
        assert_eq!((*best, lines.len() % count), ("bestmove d2d10", 0));
        for group in lines.chunks(count) {
            let word = |line: &str, name| {
                line.split(' ').skip_while(|&word| word != name).nth(1).unwrap().to_owned()
            };
            let places = Vec::from_iter(group.iter().map(|line| word(line, "multipv")));
            assert_eq!(places, ["1", "2", "3"][..count]);
            let firsts = HashSet::<_>::from_iter(group.iter().map(|line| word(line, "pv")));
            assert_eq!((firsts.len(), word(group[0], "mate")), (count, "1".into()), "{said}");
        }
    }
}

#[test]
fn more_threads_share_the_nodes_and_give_one_answer() {
    let said = answers("uci\nsetoption name Threads value 3\nposition startpos\ngo nodes 200000");
    assert!(said.contains("option name Threads type spin default 1 min 1 max 256"), "{said}");
    assert_eq!(said.matches("bestmove").count(), 1);
    let nodes: u64 =
        said.rsplit_once(" nodes ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    assert!((200_000..202_000).contains(&nodes), "{said}");
    // One thread always says the same, so any other words are the helpers' doing.
    let lines = |said: String| {
        Vec::from_iter(said.lines().filter_map(|it| Some(it.split_once(" nps")?.0.to_owned())))
    };
    assert_ne!(lines(said), lines(answers("position startpos\ngo nodes 200000")));

    let said =
        answers(&format!("setoption name Threads value 4\n{ONE_FROM_MATE}\ngo infinite\nstop"));
    assert!(said.ends_with("bestmove d2d10\n"), "{said}");
    assert!(answers("setoption name Threads value many").starts_with("info string Threads takes"));
}

#[test]
fn perft_gives_each_move_its_share() {
    let said = answers("position startpos\ngo perft 3");
    let (moves, total) = said.split_once("\nNodes searched: ").unwrap();
    let counts = moves.lines().map(|line| line.split_once(": ").unwrap().1.parse::<u64>().unwrap());
    let expected = janggi_rules::perft(&Default::default(), 3);
    assert_eq!((counts.sum::<u64>(), total.trim().parse()), (expected, Ok(expected)));
    assert_eq!(moves.lines().count(), 32);
    assert!(moves.contains("e2e2: "), "{said}");
}
