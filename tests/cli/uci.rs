use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_janggi-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn answers(commands: &str) -> String {
    let mut engine = start(&["uci"]);
    engine.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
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
    assert!(lines[5].starts_with("info depth 1 "));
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
