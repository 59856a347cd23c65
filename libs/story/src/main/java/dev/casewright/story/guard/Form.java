package dev.casewright.story.guard;

import dev.casewright.writing.Objection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A text must be whole, plain English of about the length that was asked for. */
final class Form {
    // Models count words badly, and a few too many harm nobody.
    private static final double LEEWAY = 1.25;
    private static final int MOST_CHARACTERS_A_WORD = 15;
    private static final int ENOUGH_TO_JUDGE = 12;
    private static final Set<SlotType> HEADINGS = Set.of(SlotType.TITLE, SlotType.FILE_TITLE);
    private static final Pattern MARKUP = Pattern.compile(
            "\\*\\*|__|`|\\*\\w[^*\\n]*\\*|^ *(?:#+|[-*•]|\\d\\.) |</?[a-zA-Z][^<>|@]*>|]\\(|://|www\\.|\\\\[n\"u]|&\\w+;|\\p{Co}|^\\(Wording\\.",
            Pattern.MULTILINE);
    private static final Pattern BROKEN_OFF = WordLists.pattern("(?:$dangler|\\w+,)\\z");
    private static final Pattern UNENDED = Pattern.compile("(?:[\\p{L}',]+ ){7}\\p{Ll}+\\z");
    private static final Pattern ENGLISH = WordLists.pattern("$smallWord");

    private Form() {}

    static Optional<Objection> objection(SlotType type, int mostWords, String text) {
        String own = Spelling.plain(Markers.without(text)).strip();
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(own.toLowerCase(Locale.ROOT))
                .filter(word -> !Spelling.words(word).isEmpty())
                .toList();
        if (words.isEmpty()) {
            return stop("length", "There are no words of your own. Write the text that the slot asks for.");
        }
        if (words.size() > mostWords * LEEWAY) {
            return stop("length", "This has " + words.size() + " words. Use at most " + mostWords + ".");
        }
        if (own.length() > mostWords * MOST_CHARACTERS_A_WORD) {
            return stop("length", "This is too long. Use at most " + mostWords + " ordinary words.");
        }
        if (MARKUP.matcher(own).find()) {
            return stop("shape", "Write plain text, with no Markdown, lists, HTML, links or escapes.");
        }
        if ((HEADINGS.contains(type) || type == SlotType.SKETCH) && own.contains("\n")) {
            return stop("shape", "Write a single line.");
        }
        if (!HEADINGS.contains(type) && isCutShort(text.strip())) {
            return stop("shape", "The text breaks off. End on a whole sentence.");
        }
        if (words.size() >= ENOUGH_TO_JUDGE && words.stream().distinct().count() * 5 < words.size() * 2L) {
            return stop("shape", "The text repeats itself. Say each thing once.");
        }
        return isEnglish(words) ? Optional.empty() : stop("shape", "Write in English, in whole sentences.");
    }

    private static boolean isCutShort(String text) {
        String end = text.substring(Math.max(0, text.length() - 200));
        return BROKEN_OFF.matcher(end).find() || UNENDED.matcher(end).find();
    }

    private static boolean isEnglish(List<String> words) {
        long small = words.stream().filter(word -> ENGLISH.matcher(word).find()).count();
        return (words.size() < ENOUGH_TO_JUDGE || small * 8 >= words.size())
                && words.stream()
                        .flatMapToInt(String::codePoints)
                        .filter(Character::isLetter)
                        .allMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN);
    }

    private static Optional<Objection> stop(String fault, String reason) {
        return Optional.of(new Objection(fault, reason));
    }
}
