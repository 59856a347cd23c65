package dev.casewright.shapes.rule;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over a rule's words. It remembers what was tried at the furthest word reached, to explain a slip. */
final class Words {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+(?:['’]\\p{L}+)?|[^\\s\\p{Z}\\p{Cf},]");

    private final List<Word> words = new ArrayList<>();
    private final int endColumn;
    private final Set<String> expected = new LinkedHashSet<>();
    private final Set<String> spellings = new LinkedHashSet<>();
    private int at;
    private int furthest;

    /** {@code indent} is how many characters stand before the text on its line. */
    Words(String text, int indent) {
        Matcher matcher = WORD.matcher(text);
        while (matcher.find()) {
            int column = indent + text.codePointCount(0, matcher.start()) + 1;
            for (String stem : Spelling.stems(matcher.group())) {
                words.add(new Word(stem, matcher.group(), column));
            }
        }
        while (!words.isEmpty()
                && List.of(".", "!", "?").contains(words.get(words.size() - 1).stem())) {
            words.remove(words.size() - 1);
        }
        endColumn = indent + text.codePointCount(0, text.stripTrailing().length()) + 1;
    }

    /** Moves past the phrase if it is next. A slip offers only the first of several ways to say it. */
    boolean take(String phrase, String... otherWays) {
        if (takeAs('"' + phrase + '"', phrase)) {
            return true;
        }
        for (String way : otherWays) {
            if (skip(way)) {
                return true;
            }
        }
        return false;
    }

    /** The same, for one of a family that a slip calls {@code family}, such as "a colour". */
    boolean takeAs(String family, String phrase) {
        List<String> stems = Spelling.ofPhrase(phrase);
        int matched = matched(stems);
        if (matched == stems.size()) {
            at += matched;
            return true;
        }
        String rest = matched == 0 ? family : '"' + String.join(" ", stems.subList(matched, stems.size())) + '"';
        if (note(at + matched, rest)) {
            spellings.add(stems.get(matched));
        }
        return false;
    }

    /** Moves past a phrase that no slip need offer. */
    boolean skip(String phrase) {
        List<String> stems = Spelling.ofPhrase(phrase);
        boolean found = matched(stems) == stems.size();
        at += found ? stems.size() : 0;
        return found;
    }

    boolean nextIs(String phrase) {
        List<String> stems = Spelling.ofPhrase(phrase);
        return matched(stems) == stems.size();
    }

    /** The first word from here on that is in either list, or nothing. */
    String firstOf(List<String> stems, List<String> otherStems) {
        return words.stream()
                .skip(at)
                .map(Word::stem)
                .filter(stem -> stems.contains(stem) || otherStems.contains(stem))
                .findFirst()
                .orElse("");
    }

    void need(String phrase, String... otherWays) {
        if (!take(phrase, otherWays)) {
            throw slip();
        }
    }

    <T> T need(Optional<T> found) {
        return found.orElseThrow(this::slip);
    }

    void needEnd() {
        if (at < words.size()) {
            note(at, "the end of the rule");
            throw slip();
        }
    }

    int mark() {
        return at;
    }

    void backTo(int mark) {
        at = mark;
    }

    BadInputException slip() {
        List<String> choices = List.copyOf(expected);
        int last = choices.size() - 1;
        String wanted = "expected "
                + (last == 0 ? "" : String.join(", ", choices.subList(0, last)) + " or ")
                + choices.get(last);
        if (furthest == words.size()) {
            return fault(furthest, wanted + ", but the rule ends");
        }
        String typed = words.get(furthest).typed();
        String advice = typed.length() < 3
                ? ""
                : Names.nearest(typed, List.copyOf(spellings))
                        .map(near -> "; did you mean " + Names.quote(near) + "?")
                        .orElse("");
        return fault(furthest, wanted + ", not " + Names.quote(typed) + advice);
    }

    BadInputException fault(int mark, String reason) {
        return new BadInputException(
                "column " + (mark < words.size() ? words.get(mark).column() : endColumn), reason);
    }

    private boolean note(int where, String what) {
        if (where > furthest) {
            furthest = where;
            expected.clear();
            spellings.clear();
        }
        if (where == furthest) {
            expected.add(what);
        }
        return where == furthest;
    }

    private int matched(List<String> stems) {
        int count = 0;
        while (count < stems.size()
                && at + count < words.size()
                && words.get(at + count).stem().equals(stems.get(count))) {
            count++;
        }
        return count;
    }

    private record Word(String stem, String typed, int column) {}
}
