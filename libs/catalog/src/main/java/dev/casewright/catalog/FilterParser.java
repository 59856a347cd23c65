package dev.casewright.catalog;

import dev.casewright.catalog.FilterTokens.Token;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads the filter language by recursive descent: {@code or} of {@code and} of {@code not} of comparisons. */
final class FilterParser {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");
    private static final int LONGEST_NUMBER = 20;

    private final FilterTokens tokens;
    private final Vocabulary vocabulary;
    private final FilterAdvice advice;

    private FilterParser(String text, Vocabulary vocabulary) {
        this.tokens = new FilterTokens(text);
        this.vocabulary = vocabulary;
        this.advice = new FilterAdvice(vocabulary);
    }

    static Filter parse(String text, Vocabulary vocabulary) {
        if (text.length() > Filter.MAX_LENGTH) {
            throw new BadInputException(
                    "filter", "is " + text.length() + " characters long; the limit is " + Filter.MAX_LENGTH);
        }
        return new FilterParser(text, vocabulary).whole();
    }

    private Filter whole() {
        if (tokens.peek().isEnd()) {
            return new Filter.Always();
        }
        Filter filter = disjunction(0);
        Token rest = tokens.peek();
        if (rest.is(")")) {
            throw rest.bad("this \")\" closes nothing");
        }
        if (!rest.isEnd()) {
            throw rest.expected("\"and\" or \"or\"", FilterAdvice.onJoint(rest));
        }
        return filter;
    }

    private Filter disjunction(int depth) {
        return joined("or", () -> joined("and", () -> unit(depth), Filter.And::new), Filter.Or::new);
    }

    private Filter joined(String joint, Supplier<Filter> part, Function<List<Filter>, Filter> join) {
        List<Filter> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (tokens.take(joint));
        return parts.size() == 1 ? parts.get(0) : join.apply(parts);
    }

    private Filter unit(int depth) {
        Token first = tokens.next();
        if ((first.is("not") || first.is("(")) && depth == Filter.MAX_DEPTH) {
            throw first.bad("nested too deeply; the limit is " + Filter.MAX_DEPTH + " levels of ( and not");
        }
        if (first.is("not")) {
            return new Filter.Not(unit(depth + 1));
        }
        if (first.is("(")) {
            return group(first, depth + 1);
        }
        if (!first.isWord() || first.is("and") || first.is("or")) {
            throw first.expected("a condition", advice.onCondition(first));
        }
        return first.is("tag") ? tagTest() : comparison(first);
    }

    private Filter group(Token opening, int depth) {
        Filter inner = disjunction(depth);
        Token closing = tokens.next();
        if (closing.isEnd()) {
            throw opening.bad("this \"(\" is never closed");
        }
        if (!closing.is(")")) {
            throw closing.expected("\"and\", \"or\" or \")\"", FilterAdvice.onJoint(closing));
        }
        return inner;
    }

    private Filter tagTest() {
        Token sign = tokens.next();
        if (!sign.is("=") && !sign.is("!=")) {
            throw sign.expected("= or != after \"tag\"", FilterAdvice.onSign(sign, List.of("=", "!=")));
        }
        Token name = tokens.next();
        if (!name.isWord()) {
            throw name.expected("a tag's name", FilterAdvice.onQuote(name));
        }
        int index = Names.indexOf(name.text(), vocabulary.tagNames());
        if (index < 0) {
            throw name.bad(advice.onTag(name.text()));
        }
        Filter has = new Filter.HasTag(vocabulary.tagNames().get(index));
        return sign.is("=") ? has : new Filter.Not(has);
    }

    private Filter comparison(Token name) {
        int index = Names.indexOf(name.text(), vocabulary.statNames());
        if (index < 0) {
            throw name.bad(advice.onStat(name.text(), tokens));
        }
        String stat = vocabulary.statNames().get(index);
        Token sign = tokens.next();
        List<Filter.Op> ops = List.of(Filter.Op.values());
        List<String> signs = ops.stream().map(Filter.Op::symbol).toList();
        if (!signs.contains(sign.text())) {
            throw sign.expected(
                    "one of " + String.join(" ", signs) + " after " + stat, FilterAdvice.onSign(sign, signs));
        }
        return new Filter.Compare(stat, ops.get(signs.indexOf(sign.text())), number());
    }

    private double number() {
        Token number = tokens.next();
        if (!NUMBER.matcher(number.text()).matches()) {
            throw number.expected("a number such as 7 or 2.5", FilterAdvice.onQuote(number));
        }
        if (number.text().length() > LONGEST_NUMBER) {
            throw number.bad("this number is too long; the limit is " + LONGEST_NUMBER + " characters");
        }
        return Double.parseDouble(number.text());
    }
}
