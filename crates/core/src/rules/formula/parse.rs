//! A formula's text as a tree. Signs and keywords become calls, so `a + b` is a call of `+`.

use super::tokens::{self, Token};
use super::{LONGEST_TEXT, Mistake};

/// How far brackets and signs may nest.
const DEEPEST: usize = 40;

const COMPARISONS: &[&str] = &["==", "!=", "<", "<=", ">", ">=", "in"];
const KEYWORDS: &[&str] = &["and", "or", "not", "in", "if", "then", "else", "for"];

#[derive(Clone, Debug)]
pub(super) struct Syntax {
    /// Where it starts, or where its sign is, in bytes.
    pub(super) at: usize,
    pub(super) node: Node,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Number(i64),
    Name(String),
    List(Vec<Syntax>),
    Call(String, Vec<Syntax>),
    /// `item for name in list if filter`.
    Each {
        item: Box<Syntax>,
        name: String,
        list: Box<Syntax>,
        filter: Option<Box<Syntax>>,
    },
}

pub(super) fn formula(text: &str) -> Result<Syntax, Mistake> {
    if text.len() > 4 * LONGEST_TEXT {
        return Err(Mistake::new(0, "the formula is too long"));
    }
    let mut tokens = tokens::split(text)?;
    tokens.reverse();
    let mut parser = Parser {
        tokens,
        end: text.len(),
        depth: 0,
    };
    let syntax = parser.choice()?;
    match parser.tokens.is_empty() {
        true => Ok(syntax),
        false => Err(parser.expected("a sign such as + or ==")),
    }
}

struct Parser {
    /// The next is last.
    tokens: Vec<(usize, Token)>,
    end: usize,
    depth: usize,
}

type Parsed = Result<Syntax, Mistake>;

fn call(at: usize, name: &str, arguments: impl Into<Vec<Syntax>>) -> Syntax {
    let node = Node::Call(name.into(), arguments.into());
    Syntax { at, node }
}

impl Parser {
    fn at(&self) -> usize {
        self.tokens.last().map_or(self.end, |own| own.0)
    }

    fn expected(&self, what: &str) -> Mistake {
        Mistake::new(self.at(), format!("expected {what}"))
    }

    /// Takes the next token if it is one of `words`.
    fn take(&mut self, words: &[&'static str]) -> Option<(usize, &'static str)> {
        let (at, Token::Word(next)) = self.tokens.last()? else {
            return None;
        };
        let found = (*at, *words.iter().find(|own| *own == next)?);
        self.tokens.pop();
        Some(found)
    }

    fn require(&mut self, word: &'static str) -> Result<(), Mistake> {
        let taken = self.take(&[word]);
        taken.map(drop).ok_or_else(|| self.expected(word))
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.deepen()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn deepen(&mut self) -> Result<(), Mistake> {
        self.depth += 1;
        match self.depth {
            ..=DEEPEST => Ok(()),
            _ => Err(Mistake::new(self.at(), "this is nested too deeply")),
        }
    }

    /// `if … then … else …`. With no `else`, it holds wherever its test does not.
    fn choice(&mut self) -> Parsed {
        let Some((at, _)) = self.take(&["if"]) else {
            return self.any();
        };
        let test = self.any()?;
        self.require("then")?;
        let then = self.nested(Self::choice)?;
        let otherwise = match self.take(&["else"]) {
            Some(_) => self.nested(Self::choice)?,
            None => Syntax {
                at,
                node: Node::Number(1),
            },
        };
        Ok(call(at, "if", [test, then, otherwise]))
    }

    fn any(&mut self) -> Parsed {
        self.joined(&["or"], |own| own.joined(&["and"], Self::negation))
    }

    /// Operands with `signs` between them, from the left. A run of one sign is one call.
    fn joined(&mut self, signs: &[&'static str], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let (mut left, depth) = (operand(self)?, self.depth);
        let mut last_sign = None;
        while let Some((at, written)) = self.take(signs) {
            let (sign, right) = match (written, operand(self)?) {
                ("-", right) => ("+", call(at, "-", [right])),
                other => other,
            };
            match &mut left.node {
                Node::Call(_, operands)
                    if last_sign == Some(sign) && !["//", "%"].contains(&sign) =>
                {
                    operands.push(right)
                }
                _ => {
                    self.deepen()?;
                    left = call(at, sign, [left, right]);
                }
            }
            last_sign = Some(sign);
        }
        self.depth = depth;
        Ok(left)
    }

    fn negation(&mut self) -> Parsed {
        match self.take(&["not"]) {
            Some((at, _)) => Ok(call(at, "not", [self.nested(Self::negation)?])),
            None => self.comparisons(),
        }
    }

    /// `a < b < c` is `a < b and b < c`.
    fn comparisons(&mut self) -> Parsed {
        let (start, mut left) = (self.at(), self.range()?);
        let mut links = Vec::new();
        loop {
            let is_negated = self.take(&["not"]).is_some();
            let Some((at, sign)) = self.take(if is_negated { &["in"] } else { COMPARISONS }) else {
                return match links.is_empty() {
                    _ if is_negated => Err(self.expected("in")),
                    true => Ok(left),
                    false => Ok(call(start, "and", links)),
                };
            };
            let right = self.range()?;
            // The middle of a chain is used twice, which must not double a formula's size at every depth.
            if links.len() == 1 && left.size() > 20 {
                return Err(Mistake::new(at, "join these comparisons with and"));
            }
            let link = call(
                at,
                sign,
                [std::mem::replace(&mut left, right.clone()), right],
            );
            links.push(if is_negated {
                call(at, "not", [link])
            } else {
                link
            });
        }
    }

    fn range(&mut self) -> Parsed {
        let sum = |own: &mut Self| {
            own.joined(&["+", "-"], |own| {
                own.joined(&["*", "//", "%"], Self::signed)
            })
        };
        let first = sum(self)?;
        match self.take(&[".."]) {
            Some((at, _)) => Ok(call(at, "..", [first, sum(self)?])),
            None => Ok(first),
        }
    }

    fn signed(&mut self) -> Parsed {
        if let Some((at, _)) = self.take(&["-"]) {
            return Ok(call(at, "-", [self.nested(Self::signed)?]));
        }
        let operand = self.operand()?;
        let Some((at, _)) = self.take(&["["]) else {
            return Ok(operand);
        };
        let place = self.nested(Self::choice)?;
        self.require("]")?;
        Ok(call(at, "[]", [operand, place]))
    }

    fn operand(&mut self) -> Parsed {
        let at = self.at();
        let node = if self.take(&["("]).is_some() {
            let inner = self.nested(Self::item)?;
            self.require(")")?;
            return Ok(inner);
        } else if self.take(&["["]).is_some() {
            Node::List(self.items("]")?)
        } else if let Some(&(_, Token::Number(number))) = self.tokens.last() {
            self.tokens.pop();
            Node::Number(number)
        } else {
            let name = self.name("a number, a name or a bracket")?;
            match self.take(&["("]) {
                Some(_) => Node::Call(name, self.items(")")?),
                None => Node::Name(name),
            }
        };
        Ok(Syntax { at, node })
    }

    fn name(&mut self, what: &str) -> Result<String, Mistake> {
        let is_name =
            |word: &str| word.starts_with(char::is_alphabetic) && !KEYWORDS.contains(&word);
        match self
            .tokens
            .pop_if(|own| matches!(&own.1, Token::Word(word) if is_name(word)))
        {
            Some((_, Token::Word(name))) => Ok(name),
            _ => Err(self.expected(what)),
        }
    }

    fn items(&mut self, closing: &'static str) -> Result<Vec<Syntax>, Mistake> {
        let mut items = vec![self.nested(Self::item)?];
        while self.take(&[","]).is_some() {
            items.push(self.nested(Self::item)?);
        }
        self.require(closing)?;
        Ok(items)
    }

    fn item(&mut self) -> Parsed {
        let item = self.choice()?;
        let Some((at, _)) = self.take(&["for"]) else {
            return Ok(item);
        };
        let name = self.name("a name for each item")?;
        self.require("in")?;
        let list = Box::new(self.range()?);
        let filter = self.take(&["if"]).map(|_| self.any()).transpose()?;
        let (item, filter) = (Box::new(item), filter.map(Box::new));
        Ok(Syntax {
            at,
            node: Node::Each {
                item,
                name,
                list,
                filter,
            },
        })
    }
}

impl Syntax {
    fn size(&self) -> usize {
        1 + match &self.node {
            Node::Number(_) | Node::Name(_) => 0,
            Node::List(items) | Node::Call(_, items) => items.iter().map(Self::size).sum(),
            Node::Each {
                item, list, filter, ..
            } => [item, list]
                .into_iter()
                .chain(filter)
                .map(|own| own.size())
                .sum(),
        }
    }
}
