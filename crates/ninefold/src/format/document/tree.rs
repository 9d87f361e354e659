//! Nests the tokens of a document. Objects are lists whose items have keys.

use super::error::Fault;
use super::token::{Token, Tokens, Value};

/// The deepest nesting of brackets.
pub(super) const NESTING_LIMIT: usize = 64;

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub offset: usize,
    /// Its key in an object, or the variable that it is assigned to. Empty if it has none.
    pub key: &'a str,
    pub kind: Kind<'a>,
}

#[derive(Debug)]
pub(super) enum Kind<'a> {
    Word(&'a str),
    Text(&'a str),
    List(Box<[Node<'a>]>),
}

impl<'a> Node<'a> {
    pub fn list(offset: usize, key: &'a str, items: Vec<Self>) -> Self {
        Self { offset, key, kind: Kind::List(items.into()) }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Kind::List(items) = &self.kind { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&'a str> {
        if let Kind::Text(text) = self.kind { Some(text) } else { None }
    }

    /// The word or string, also of a cell that is written as `{"value": 5}`.
    pub fn atom(&self) -> Option<&'a str> {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) => Some(text),
            Kind::List(items) => match items.iter().find(|item| item.key == "value")?.kind {
                Kind::Word(text) | Kind::Text(text) => Value::of(text).map(|_| text),
                Kind::List(_) => None,
            },
        }
    }

    pub fn value(&self) -> Option<Value> {
        Value::of(self.atom()?)
    }
}

/// A list that is still open.
#[derive(Default)]
struct Frame<'a> {
    offset: usize,
    bracket: char,
    /// Whether it follows a name, as an index or the arguments of a call do.
    follows_name: bool,
    items: Vec<Node<'a>>,
    /// The number of items before each semicolon.
    semicolons: Vec<usize>,
    key: &'a str,
    last_name: &'a str,
}

impl<'a> Frame<'a> {
    fn push(&mut self, offset: usize, kind: Kind<'a>) {
        self.items.push(Node { offset, key: self.key, kind });
    }

    /// Drops names such as `new int` or `vec!` before a bracket, and tells if there were any.
    fn drop_names(&mut self) -> bool {
        let is_name = |node: &mut Node| match node.kind {
            Kind::Word(word) => word.starts_with(char::is_alphabetic) && node.value().is_none(),
            _ => false,
        };
        std::iter::from_fn(|| self.items.pop_if(is_name)).count() > 0
    }

    fn close(&mut self, mut inner: Self) {
        if inner.follows_name && inner.items.len() <= 1 {
            // `Some(5)` and `array([…])` stand for what they hold, and `int[9]` for nothing.
            match inner.items.pop() {
                Some(only) if inner.bracket != '[' || only.items().is_some() => {
                    let key = if only.key.is_empty() { self.key } else { only.key };
                    self.items.push(Node { key, ..only });
                }
                _ => {}
            }
            return;
        }
        if inner.bracket == '[' && inner.semicolons.len() > 1 {
            inner.split_rows();
        }
        self.push(inner.offset, Kind::List(inner.items.into()));
    }

    /// MATLAB ends each row with a semicolon.
    fn split_rows(&mut self) {
        let mut rows = Vec::new();
        for &start in self.semicolons.iter().rev().chain(&[0]) {
            let mut row = self.items.split_off(start.min(self.items.len()));
            match &row[..] {
                [] => {}
                [_] => rows.append(&mut row),
                [first, ..] => rows.push(Node::list(first.offset, "", row)),
            }
        }
        rows.reverse();
        self.items = rows;
    }
}

/// The outermost values, and the fault that ended the reading early.
pub(super) fn parse(text: &str) -> (Vec<Node<'_>>, Option<(usize, Fault)>) {
    let (mut outer, mut frame) = (Vec::new(), Frame::default());
    let (mut fault, mut previous) = (None, Token::Mark('\n'));
    for (offset, token) in Tokens::new(text) {
        match token {
            Token::Word(name) | Token::Text(name) => {
                frame.last_name = name;
                let is_word = matches!(token, Token::Word(_));
                frame.push(offset, if is_word { Kind::Word(name) } else { Kind::Text(name) });
            }
            Token::Mark(':' | '=') => {
                if matches!(previous, Token::Word(_) | Token::Text(_)) {
                    frame.items.pop();
                }
                frame.key = frame.last_name;
            }
            Token::Mark('\n') if matches!(previous, Token::Mark(':' | '=')) => continue,
            Token::Mark(mark) => {
                if mark == ';' {
                    frame.semicolons.push(frame.items.len());
                }
                frame.key = "";
            }
            Token::Open(_) if outer.len() == NESTING_LIMIT => {
                return (Vec::new(), Some((offset, Fault::Nesting)));
            }
            Token::Open(bracket) => {
                let follows_name = matches!(previous, Token::Word(_)) && frame.drop_names();
                let inner = Frame { offset, bracket, follows_name, ..Frame::default() };
                outer.push(std::mem::replace(&mut frame, inner));
            }
            Token::Close(found) => {
                let Some(mut parent) = outer.pop() else { continue };
                let open = frame.bracket;
                parent.close(frame);
                frame = parent;
                if !matches!((open, found), ('[', ']') | ('{', '}') | ('(', ')')) {
                    fault = Some((offset, Fault::Mismatch { open, found }));
                    break;
                }
            }
        }
        previous = token;
    }
    while let Some(mut parent) = outer.pop() {
        fault.get_or_insert((frame.offset, Fault::Unclosed(frame.bracket)));
        parent.close(frame);
        frame = parent;
    }
    (frame.items, fault)
}
