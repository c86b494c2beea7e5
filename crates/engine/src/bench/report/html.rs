//! The report as one page with no script, which loads nothing.

use quick_xml::escape::escape;

use super::block::{Block, Table};
use super::{Report, chart};

const STYLE: &str = include_str!("report.css");

impl Report {
    /// A self-contained page with tables and charts.
    pub fn to_html(&self) -> String {
        let body: Vec<String> = self.outline().iter().map(element).collect();
        let body = body.join("\n");
        format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pencilmark benchmark</title>
<style>
{STYLE}</style>
<main>
<h1>Pencilmark benchmark</h1>
{body}
</main>
</html>
"#
        )
    }
}

fn element(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>", escape(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", escape(text)),
        Block::Code(text) => format!("<pre>{}</pre>", escape(text)),
        Block::Table(table) => table_element(table),
        Block::Chart(ratios) => format!("<figure>{}</figure>", chart::intervals(ratios)),
    }
}

fn table_element(table: &Table) -> String {
    let mut html = String::from("<figure><table>\n<tr>");
    for header in &table.headers {
        html += &format!("<th>{header}</th>");
    }
    for (index, row) in table.rows.iter().enumerate() {
        html += "\n<tr>";
        for field in row {
            html += &format!("<td>{}</td>", escape(field));
        }
        if let Some(share) = table.bars.get(index) {
            let percent = 100.0 * share;
            html += &format!(r#"<td class="bar"><div style="width:{percent:.1}%"></div></td>"#);
        }
    }
    html + "\n</table></figure>"
}
