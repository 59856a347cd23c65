package dev.casewright.hinting;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over a rule file's words. It remembers what was looked for at the present one, to say so in a fault. */
final class Words {
    private static final Pattern TOKEN =
            Pattern.compile("#.*|-?[0-9]+(?:\\.[0-9]+)?|\\p{L}[\\p{L}\\p{N}_-]*|[^\\s\\p{Z}]");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final List<Word> words = new ArrayList<>();
    private final Set<String> sought = new LinkedHashSet<>();
    private int next;

    Words(String text) {
        List<String> lines =
                text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0).lines().toList();
        Word end = new Word("", 1, 1);
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            Matcher token = TOKEN.matcher(line);
            while (token.find() && !token.group().startsWith("#")) {
                words.add(new Word(token.group(), row + 1, line.codePointCount(0, token.start()) + 1));
                end = new Word("", row + 1, line.codePointCount(0, token.end()) + 1);
            }
        }
        words.add(end);
        if (text.indexOf('\0') >= 0) {
            throw peek().fault("this is not UTF-8 text; save the file as UTF-8");
        }
    }

    Word peek() {
        return words.get(next);
    }

    Word take() {
        sought.clear();
        return words.get(atEnd() ? next : next++);
    }

    boolean atEnd() {
        return next == words.size() - 1;
    }

    /** Passes the present word if it is this one. */
    boolean accept(String word) {
        sought.add(word);
        boolean found = peek().key().equals(word);
        if (found) {
            take();
        }
        return found;
    }

    void expect(String word) {
        if (!accept(word)) {
            throw unexpected();
        }
    }

    <E extends Enum<E>> Optional<E> acceptOneOf(Class<E> type) {
        for (E choice : EnumSet.allOf(type)) {
            if (accept(Names.key(choice.name()))) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    <E extends Enum<E>> E oneOf(Class<E> type) {
        return acceptOneOf(type).orElseThrow(this::unexpected);
    }

    int number(String what, int least, int most) {
        Word word = take();
        if (word.text().matches("[0-9]{1,9}")) {
            int number = Integer.parseInt(word.text());
            if (number >= least && number <= most) {
                return number;
            }
        }
        throw word.fault(what + " must be a whole number from " + least + " to " + most + ", not " + word.shown());
    }

    BadInputException unexpected() {
        Word word = peek();
        return word.fault(
                atEnd()
                        ? "the file ends too soon; the choices here are " + String.join(", ", sought)
                        : "unexpected " + word.shown() + "; " + Names.advice(word.text(), List.copyOf(sought)));
    }

    /** The end of the file is a word with no text. */
    record Word(String text, int line, int column) {
        String key() {
            return Names.key(text);
        }

        String shown() {
            return text.isEmpty() ? "the end of the file" : Names.quote(text);
        }

        BadInputException fault(String reason) {
            return new BadInputException("line " + line + ", column " + column, reason);
        }
    }
}
