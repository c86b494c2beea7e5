//! `hint --format svg` and `explain --format html`.

use crate::support::command::run_with_input;

#[test]
fn a_label_stays_text() {
    let input = r#"{"puzzle": "....34....32....", "label": "<script>=1+1"}"#;
    for [command, format] in [["hint", "svg"], ["explain", "html"]] {
        let ran = run_with_input(&[command, "--format", format], input);
        assert_eq!(ran.status, 0, "{ran}");
        assert!(ran.stdout.contains("<title>&lt;script&gt;=1+1"), "{format}");
        assert!(!ran.stdout.contains("<script>"), "{format}");
    }
}

#[test]
fn a_step_can_be_a_png() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("step.png");
    let ran = run_with_input(&["hint", "-o", file.to_str().unwrap()], "....34....32....");
    assert_eq!(ran.status, 0, "{ran}");

    let bytes = std::io::Cursor::new(std::fs::read(file).unwrap());
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 1200);
    let green_of_a_placed_digit = [0x00, 0x79, 0x5a];
    assert!(
        pixels
            .chunks(3)
            .any(|pixel| pixel == green_of_a_placed_digit)
    );
}

#[test]
fn the_picture_of_a_nudge_does_not_show_the_step() {
    let picture = |level| {
        let arguments = ["hint", "--format", "svg", "--level", level];
        run_with_input(&arguments, "....34....32....").stdout
    };
    assert!(picture("full").contains(r#"class="answer""#));
    let nudge = picture("nudge");
    assert!(nudge.contains(">Look at ") && !nudge.contains(r#"class="answer""#));
}
