//! Positions to solve on paper, six to a page, and then their answers. One HTML file holds it all.

mod exercise;
mod words;

use crate::art::{Finish, Style};
use crate::diagram::{Diagram, Painter};
use crate::options::Options;
use crate::svg::{self, escaped};
use exercise::Exercise;
use janggi_records::Record;
use words::Words;

const PER_PAGE: usize = 6;
const STYLE: &str = include_str!("style.css");

pub fn html(records: &[Record], options: &Options) -> String {
    let words = Words::new(&options.language, options.notation);
    let style = Style { finish: Finish::Print, ..options.style() };
    let mut painter = Painter::new(1.0, style, options.notation);
    let (mut questions, mut answers) = (Vec::new(), String::new());
    for (number, record) in (1..).zip(records) {
        let exercise = Exercise::new(record, &words);
        let (position, question) = (exercise.position, exercise.question());
        let diagram = Diagram::plain(position, &exercise.shapes_shown());
        let board = svg::uses(&painter.lay_out(&diagram, options.bottom(position.turn())));
        let (width, height) = painter.size().into();
        let (side, turn) = (position.turn().name(), words.turn(&position));
        questions.push(format!(
            "<figure>\n<figcaption><b class=\"number\">{number}</b> <i class=\"{side}\"></i> {turn}</figcaption>\n\
             <svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{position}\">\n{board}</svg>\n\
             <p>{question}</p>\n</figure>\n"
        ));
        answers +=
            &format!("<li><b class=\"number\">{number}</b><div>{}</div></li>\n", exercise.answer());
    }
    let title = options.title.trim();
    let title = escaped(if title.is_empty() { words.get("title") } else { title });
    let count = questions.len().div_ceil(PER_PAGE);
    let pages = (1..).zip(questions.chunks(PER_PAGE)).map(|(page, figures)| {
        let header = format!("<header><h1>{title}</h1><span>{page} / {count}</span></header>");
        format!("<section class=\"questions\">\n{header}\n{}</section>\n", figures.concat())
    });
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=800\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <svg class=\"parts\" aria-hidden=\"true\">\n{parts}</svg>\n{pages}\
         <section class=\"answers\">\n<header><h1>{title}</h1><h2>{heading}</h2></header>\n\
         <ol>\n{answers}</ol>\n</section>\n</body>\n</html>\n",
        language = words.language,
        parts = svg::definitions(&painter.parts),
        pages = pages.collect::<String>(),
        heading = words.get("answers"),
    )
}
