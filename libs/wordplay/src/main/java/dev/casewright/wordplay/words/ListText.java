package dev.casewright.wordplay.words;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Lines;
import dev.casewright.input.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a list with one word a line. Whatever follows the word, such as its definition, is passed over. */
final class ListText {
    static final int MOST_LINES = 1_000_000;
    static final int MOST_WORDS = 500_000;
    static final int LONGEST_LINE = 10_000;
    static final int MOST_BYTES = 100_000_000;

    // A list from DOS may end with Ctrl-Z.
    private static final String SPACE = "\\s\\p{Z}\\p{Cf}\\x1A";
    /** The word may be in a spreadsheet's quotes, and a study program may have put a mark such as # after it. */
    private static final Pattern ENTRY =
            Pattern.compile("[" + SPACE + "\",;]*+(#|[^" + SPACE + "\",;:|=(\\[/#+*$\u2013\u2014]*+)");

    private ListText() {}

    static Words read(InputStream in) throws IOException {
        Lines lines = new Lines(new InputStreamReader(in, StandardCharsets.UTF_8), LONGEST_LINE);
        List<String> words = new ArrayList<>();
        long length = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            length += line.length();
            if (length > MOST_BYTES || lines.number() > MOST_LINES) {
                throw tooLong();
            }
            String word = wordOf(line, lines.number());
            if (word.length() >= Words.SHORTEST && word.length() <= Words.LONGEST) {
                words.add(word.toUpperCase(Locale.ROOT));
            }
            if (words.size() > MOST_WORDS) {
                throw tooLong();
            }
        }
        if (words.size() < 2) {
            throw new BadInputException(
                    "",
                    "has " + (words.isEmpty() ? "no word" : "only one word")
                            + " of 2 to 15 letters; put one word on each line");
        }
        return Words.of(words);
    }

    static BadInputException tooLong() {
        return new BadInputException(
                "",
                "is too long; the limits are " + MOST_WORDS + " words, " + MOST_LINES + " lines and " + MOST_BYTES
                        + " bytes");
    }

    /** Empty for a blank line or a comment. */
    private static String wordOf(String line, long number) {
        if (line.indexOf(0) >= 0) {
            throw bad(number, "this is not UTF-8 text; save the list as plain text in UTF-8");
        }
        if (line.length() > LONGEST_LINE) {
            throw bad(number, "too long; the limit is " + LONGEST_LINE + " characters, with one word on each line");
        }
        Matcher entry = ENTRY.matcher(line);
        String word = entry.lookingAt() ? entry.group(1) : line;
        if (word.equals("#") || (word.isEmpty() && entry.end() == line.length())) {
            return "";
        }
        if (word.isEmpty()) {
            throw bad(number, Names.quote(line) + " doesn't begin with a word; a comment begins with #");
        }
        for (int i = 0; i < word.length(); i++) {
            if (!Words.isLetter(word.charAt(i))) {
                throw bad(
                        number,
                        Names.quote(word) + " has " + Names.quote(Character.toString(word.codePointAt(i)))
                                + ", and the tiles have only A to Z; begin each line with a word, or with # to skip it");
            }
        }
        return word;
    }

    private static BadInputException bad(long line, String cause) {
        return new BadInputException("line " + line, cause);
    }
}
