use super::SKIRMISH;
use super::harness::Harness;

#[test]
fn moves_checks_refusals_and_passes_are_put_into_words() {
    let mut game = Harness::at(SKIRMISH);
    game.announced();
    game.play("a5a9");
    assert_eq!(game.announced()[..2], ["Cho chariot a5 to a9", "Janggun!"]);
    game.play("d5d4");
    assert_eq!(game.announced(), ["That would leave your general in check."]);
    game.press("Take back");
    assert_eq!(game.announced().last_chunk(), Some(&["Taken back.".into(), "Cho to move".into()]));
    game.play("a5d5");
    assert_eq!(game.announced(), ["Cho chariot a5 to d5, takes Han soldier", "Han to move"]);
    game.press("Pass");
    assert_eq!(game.announced(), ["Han passed."]);
}
