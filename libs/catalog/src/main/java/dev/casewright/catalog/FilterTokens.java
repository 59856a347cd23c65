package dev.casewright.catalog;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A filter's words and signs, each with its column, read from left to right. */
final class FilterTokens {
    /** A word or a number, a run of signs, or any other character alone. */
    private static final Pattern TOKEN =
            Pattern.compile("[-+]?[\\p{L}\\p{M}\\p{N}_.][-\\p{L}\\p{M}\\p{N}_.,]*|[<>=!]+|[&|]+|[^\\s\\p{Z}]");

    private final List<Token> tokens = new ArrayList<>();
    private int position;

    FilterTokens(String text) {
        Matcher matcher = TOKEN.matcher(text);
        while (matcher.find()) {
            tokens.add(new Token(matcher.group(), text.codePointCount(0, matcher.start()) + 1));
        }
        tokens.add(new Token("", text.codePointCount(0, text.length()) + 1));
    }

    Token peek() {
        return tokens.get(position);
    }

    Token next() {
        Token token = peek();
        position += token.isEnd() ? 0 : 1;
        return token;
    }

    /** Moves past the next token if it is this one. */
    boolean take(String text) {
        boolean there = peek().is(text);
        position += there ? 1 : 0;
        return there;
    }

    /** The text is empty for the end of the filter. */
    record Token(String text, int column) {
        boolean is(String word) {
            return text.equalsIgnoreCase(word);
        }

        boolean isEnd() {
            return text.isEmpty();
        }

        boolean isWord() {
            return !isEnd() && (Character.isLetter(text.codePointAt(0)) || text.charAt(0) == '_');
        }

        BadInputException bad(String reason) {
            return new BadInputException("filter", "column " + column + ": " + reason);
        }

        BadInputException expected(String what, String advice) {
            return bad("expected " + what + (isEnd() ? ", but the filter ends" : ", not " + Names.quote(text))
                    + (advice.isEmpty() ? "" : "; " + advice));
        }
    }
}
