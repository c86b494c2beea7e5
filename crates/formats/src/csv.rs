//! Fields that a spreadsheet and a terminal show as they are.

/// What makes a spreadsheet take a field for a formula.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];

/// One row of CSV, without its line ending.
///
/// A field that a spreadsheet would run as a formula gets an apostrophe in front, which keeps it text.
/// A control character other than a tab or a new line becomes a space.
///
/// ```
/// use pencilmark_formats::csv_row;
///
/// assert_eq!(csv_row(["a,b", "=1+1", "-2.5"]), "\"a,b\",'=1+1,-2.5");
/// ```
pub fn csv_row(fields: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let fields = fields.into_iter().map(|field| written(field.as_ref()));
    Vec::from_iter(fields).join(",")
}

fn written(field: &str) -> String {
    let is_obeyed = |c: char| c.is_control() && !matches!(c, '\t' | '\n');
    let mut field = field.replace(is_obeyed, " ");
    if is_formula(&field) {
        field.insert(0, '\'');
    }
    // A spreadsheet may split a row at any of these, and so find a formula inside a field.
    if !field.contains([',', ';', '"', '\n', '\t']) {
        return field;
    }
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::new());
    writer.write_record([field]).expect("memory takes any row");
    let row = writer.into_inner().expect("memory takes any row");
    String::from_utf8_lossy(row.trim_ascii_end()).into()
}

fn is_formula(field: &str) -> bool {
    let is_number = || field.parse::<f64>().is_ok_and(f64::is_finite);
    field.trim_start_matches(' ').starts_with(FORMULA_STARTS) && !is_number()
}
