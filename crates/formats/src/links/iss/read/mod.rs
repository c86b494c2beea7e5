//! Reads ISS's text: first the board and the givens, on which the other rules depend, and then those.

mod clues;
mod places;
mod tree;

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Clue, DigitSet, Size};

use self::clues::Reader;
use self::places::{Place, Places, Shift};
use self::tree::Rule;
use crate::links::json::{self, shortened};
use crate::links::setting::{Import, Setting};

/// How many rules `Replicate` may make of a text.
const MOST_RULES: usize = 20_000;
/// Their meaning depends on which digits the board has, and not just on those that its cells may hold.
const ON_ALL_DIGITS: &[&str] = &[
    "Entropic",
    "GlobalEntropy",
    "EqualityCage",
    "Sandwich",
    "Doppelganger",
    "FullRank",
];

type Limits = BTreeMap<Place, Vec<u32>>;

pub(crate) fn read(text: &str) -> Result<Import, String> {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    let tree = tree::parse(&text)?;
    let all = tree::flat(&tree);
    let stated = size(&all)?;
    let mut places = places(&all, stated, &|_| true)?;
    let mut rules = Vec::new();
    spread(&tree, (0, 0), &places, &mut rules)?;
    let (givens, rules): (Vec<_>, Vec<_>) = rules.into_iter().partition(|own| own.0.is_given());
    let mut limits = Limits::new();
    for (rule, shift) in givens {
        limit(&mut limits, rule, shift, &places, stated).map_err(|cause| wrong(rule, cause))?;
    }

    // A group that is all given, and that no rule reads, says nothing.
    let mentions = |prefix: &str| {
        let readers = rules.iter().filter(|own| own.0.words[0] != "Replicate");
        let inner = readers.flat_map(|own| [own.0].into_iter().chain(tree::flat(&own.0.inner)));
        inner
            .flat_map(|rule| &rule.words[1..])
            .any(|word| word.starts_with(prefix))
    };
    let is_idle = |(group, own): (usize, &places::Group)| {
        let is_given = |at| {
            limits
                .get(&(group, at))
                .is_some_and(|numbers| numbers.len() == 1)
        };
        (group > 0
            && own.prefix.starts_with('V')
            && (0..own.count).all(is_given)
            && !mentions(&own.prefix))
        .then_some(group)
    };
    let idle = Vec::from_iter(places.groups.iter().enumerate().filter_map(is_idle));
    limits.retain(|place, _| !idle.contains(&place.0));
    places = self::places(&all, stated, &|group| !idle.contains(&group))?;

    let size = narrowed(stated, &all, &places, &limits, &idle);
    let mut setting = Setting::new(size);
    let regions = lay_out_board(&all, &mut setting)?;
    let mut reader = Reader::new(&all, &places, stated, size, regions);
    let mut clues = Vec::new();
    for (rule, shift) in rules {
        clues.extend(reader.clues(rule, shift)?);
    }
    for clue in clues::without_replaced(clues) {
        setting.add_clue(clue);
    }
    apply_limits(&limits, &places, &mut setting)?;
    let free = places
        .groups
        .iter()
        .enumerate()
        .filter(|(group, own)| own.prefix.starts_with('V') && !idle.contains(group));
    match free.map(|own| own.1.count as u32).sum() {
        0 => {}
        count => setting.add("unknowns", &[], [count])?,
    }
    setting.finish()
}

fn wrong(rule: &Rule<'_>, cause: String) -> String {
    format!("ISS's .{} can't be read: {cause}", shortened(rule.text))
}

fn number(text: &str) -> Result<u32, String> {
    json::number(&text.into())
}

fn find<'r, 'a>(all: &[&'r Rule<'a>], name: &str) -> Option<&'r Rule<'a>> {
    all.iter().find(|rule| rule.words[0] == name).copied()
}

fn size(all: &[&Rule<'_>]) -> Result<Size, String> {
    let mut size = None;
    for rule in all.iter().filter(|rule| rule.words[0] == "Shape") {
        match (
            shape(&rule.words[1..]).map_err(|cause| wrong(rule, cause))?,
            size,
        ) {
            (own, Some(earlier)) if own != earlier => {
                return Err(wrong(rule, format!("the grid is {earlier} already")));
            }
            (own, _) => size = Some(own),
        }
    }
    let size = size.unwrap_or(Size::CLASSIC);
    let Some(rule) = find(all, "RegionSize") else {
        return Ok(size);
    };
    let cells = number(rule.words.get(1).unwrap_or(&"")).map_err(|cause| wrong(rule, cause))?;
    Ok(size.with_boxes_of(cells.min(625) as usize))
}

/// The sides, and then maybe the highest digit or a range such as `0-8`.
fn shape(arguments: &[&str]) -> Result<Size, String> {
    let sides = arguments.first().and_then(|own| own.split_once('x'));
    let (rows, columns) = sides.ok_or("it needs a size such as 6x6")?;
    let size = Size::oblong(number(rows)? as usize, number(columns)? as usize);
    let size = size.map_err(|error| error.to_string())?;
    let Some(digits) = arguments.get(1).filter(|own| !own.is_empty()) else {
        return Ok(size);
    };
    let (lowest, highest) = digits.split_once('-').unwrap_or(("1", digits));
    size.with_numbers(number(lowest)?..=number(highest)?)
        .map_err(|error| error.to_string())
}

/// The groups come in the order of the board's unknowns. `keeps` is given the number of each of the setter's own.
fn places(all: &[&Rule<'_>], size: Size, keeps: &dyn Fn(usize) -> bool) -> Result<Places, String> {
    let mut places = Places::new(size);
    for rule in all.iter().filter(|rule| rule.words[0] == "Var") {
        let prefix = format!("V{}", rule.words.get(1).unwrap_or(&""));
        let shape = rule
            .words
            .get(3)
            .filter(|own| !own.is_empty())
            .unwrap_or(&"1");
        let added = places.add(prefix, shape, keeps(places.groups.len()));
        added.map_err(|cause| wrong(rule, cause))?;
    }
    if find(all, "ChaosConstruction").is_some() {
        places.add("CC".into(), &size.to_string(), true)?;
    }
    if find(all, "Doppelganger").is_some() {
        // The rows' missing digits stand in a column, and the columns' in a row.
        for prefix in ["DGC", "DGR", "DGB"] {
            let stacks = if prefix == "DGB" {
                size.columns() / size.box_columns()
            } else {
                size.rows()
            };
            places.add(
                prefix.into(),
                &format!("{}x{stacks}", size.rows() / stacks),
                true,
            )?;
        }
    }
    Ok(places)
}

/// The rules that must all hold, with each `And` opened and each `Replicate` carried out.
fn spread<'r, 'a>(
    rules: &'r [Rule<'a>],
    shift: Shift,
    places: &Places,
    spread_out: &mut Vec<(&'r Rule<'a>, Shift)>,
) -> Result<(), String> {
    for rule in rules {
        match rule.words[0] {
            "And" => spread(&rule.inner, shift, places, spread_out)?,
            "Replicate" => {
                for shift in places
                    .shifts(&rule.words[1..], shift)
                    .map_err(|cause| wrong(rule, cause))?
                {
                    // It counts as a rule itself, so that even copies of nothing come to an end.
                    spread_out.push((rule, shift));
                    spread(&rule.inner, shift, places, spread_out)?;
                }
            }
            _ => spread_out.push((rule, shift)),
        }
        if spread_out.len() > MOST_RULES {
            return Err(format!("ISS's text has over {MOST_RULES} rules"));
        }
    }
    Ok(())
}

/// `R1C2_5`, or `R1C2_2_4_6` for a choice.
fn limit(
    limits: &mut Limits,
    rule: &Rule<'_>,
    shift: Shift,
    places: &Places,
    size: Size,
) -> Result<(), String> {
    for word in &rule.words[1..] {
        let (cell, numbers) = word.split_once('_').unwrap_or((word, ""));
        let numbers: Vec<u32> = numbers.split('_').map(number).collect::<Result<_, _>>()?;
        if let Some(number) = numbers.iter().find(|own| !size.numbers().contains(own)) {
            return Err(format!("{number} is not a digit of a {size} grid"));
        }
        let kept = limits
            .entry(places.place(cell, shift)?)
            .or_insert_with(|| size.numbers().collect());
        kept.retain(|own| numbers.contains(own));
    }
    Ok(())
}

/// The board without the digits that no cell may hold, so that its rows may be houses.
fn narrowed(
    size: Size,
    all: &[&Rule<'_>],
    places: &Places,
    limits: &Limits,
    idle: &[usize],
) -> Size {
    let groups = places.groups.iter().enumerate();
    let free = groups.filter(|(group, own)| own.prefix != "CC" && !idle.contains(group));
    let is_limited = free.map(|own| own.1.count).sum::<usize>() == limits.len();
    let numbers = || limits.values().flatten().copied();
    let narrow = numbers()
        .min()
        .zip(numbers().max())
        .and_then(|(lowest, highest)| size.with_numbers(lowest..=highest).ok());
    let longest = size
        .rows()
        .max(size.columns())
        .max(size.box_rows() * size.box_columns());
    let may_narrow = is_limited && !ON_ALL_DIGITS.iter().any(|name| find(all, name).is_some());
    narrow
        .filter(|own| may_narrow && own.side() >= longest)
        .unwrap_or(size)
}

/// States the lines, boxes and jigsaws. Returns the regions that lines are cut by.
fn lay_out_board(all: &[&Rule<'_>], setting: &mut Setting) -> Result<Vec<Vec<Cell>>, String> {
    let size = setting.size;
    let is_raw = find(all, "Shape").is_some_and(|rule| rule.words.get(3) == Some(&"Raw"));
    let has_boxes = size.has_boxes() && !is_raw && find(all, "NoBoxes").is_none();
    let region_size = find(all, "RegionSize").and_then(|rule| number(rule.words.get(1)?).ok());
    let region_size = region_size.map_or(size.rows().max(size.columns()), |own| own as usize);
    let boxes = Vec::from_iter(size.cells().map(|cell| Some(size.box_of(cell))));
    let mut regions = if has_boxes {
        crate::read::groups(size, &boxes).into_values().collect()
    } else {
        Vec::new()
    };
    let mut has_regions = has_boxes;
    for rule in all.iter().filter(|rule| rule.words[0] == "Jigsaw") {
        // Cells that make no piece of the right size are left over.
        let layout = rule.words[rule.words.len() - 1];
        let is_piece =
            |letter: &char| size.is_square() || layout.matches(*letter).count() == region_size;
        let labels = Vec::from_iter(layout.chars().map(|letter| Some(letter).filter(is_piece)));
        let laid = match std::mem::replace(&mut has_regions, true) {
            true => setting.add_regions(&labels),
            false => setting.set_regions(&labels),
        };
        laid.map_err(|cause| wrong(rule, cause))?;
        let pieces = crate::read::groups(size, &labels)
            .into_iter()
            .filter(|own| own.0.is_some());
        regions.extend(pieces.map(|own| own.1));
    }
    if is_raw {
        setting.switch_on("no-lines")?;
    } else if !has_regions && size.has_boxes() {
        setting.switch_on("latin")?;
    }
    Ok(regions)
}

/// ISS has no odd and even marks. They are what is meant if no other choice is listed.
fn apply_limits(limits: &Limits, places: &Places, setting: &mut Setting) -> Result<(), String> {
    let size = setting.size;
    let digits = |numbers: &[u32]| {
        DigitSet::from_iter(numbers.iter().filter_map(|&own| size.digit_worth(own)))
    };
    let odd = DigitSet::from_iter(size.digits().iter().filter(|&own| size.worth(own) % 2 == 1));
    let mark = |digits| {
        [(odd, "odd"), (size.digits() - odd, "even")]
            .into_iter()
            .find(|own| own.0 == digits)
    };
    let is_plain = |digits: DigitSet| digits.len() == 1 || digits == size.digits();
    let mut on_grid = limits
        .iter()
        .filter(|own| own.0.0 == 0)
        .map(|own| digits(own.1));
    let has_marks_only = on_grid.all(|own| is_plain(own) || mark(own).is_some());
    let mut off_grid = BTreeMap::<&[u32], Vec<Cell>>::new();
    for (&place, numbers) in limits {
        let (cell, digits) = (places.cell(place)?, digits(numbers));
        match mark(digits).filter(|_| has_marks_only) {
            _ if digits == size.digits() => {}
            _ if place.0 > 0 => off_grid.entry(numbers).or_default().push(cell),
            _ if is_plain(digits) => setting.grid.set_given(cell, digits.single()),
            Some((_, kind)) => setting.add(kind, &[cell], None)?,
            None => setting.grid.restrict(cell, digits),
        }
    }
    for (numbers, cells) in off_grid {
        setting.add_clue(
            Clue::new("one-of", cells, numbers.to_vec()).map_err(|error| error.to_string())?,
        );
    }
    Ok(())
}
