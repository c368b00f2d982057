//! What Tab makes of a half-typed word.

/// The line with its last word completed as far as the offers agree, or else to the first offer.
pub fn complete(line: &str, offers: &[&str]) -> Option<String> {
    let typed = line
        .rsplit(char::is_whitespace)
        .next()
        .filter(|word| !word.is_empty())?;
    let first = offers.first()?;
    let agreed = (0..=first.len())
        .rfind(|&end| offers.iter().all(|offer| offer.starts_with(&first[..end])))?;
    let word = if agreed > typed.len() {
        &first[..agreed]
    } else {
        first
    };
    let space = if offers.contains(&word) && !word.ends_with('=') {
        " "
    } else {
        ""
    };
    Some(format!(
        "{}{word}{space}",
        &line[..line.len() - typed.len()]
    ))
    .filter(|completed| completed != line)
}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn a_word_is_completed_as_far_as_the_offers_agree_and_then_to_the_first() {
        let levels = ["level=easy", "level=hard"];
        assert_eq!(complete("deal l", &levels).unwrap(), "deal level=");
        assert_eq!(
            complete("deal level=", &levels).unwrap(),
            "deal level=easy "
        );
        assert_eq!(complete("un", &["undo"]).unwrap(), "undo ");
        assert_eq!(complete("deal seed=", &["seed="]), None);
        assert_eq!(complete("deal ", &levels), None);
    }
}
