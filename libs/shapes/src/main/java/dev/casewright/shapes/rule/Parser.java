package dev.casewright.shapes.rule;

import dev.casewright.input.BadInputException;

/** Reads how statements are joined: not binds tightest, then and, then or, then if. */
final class Parser {
    private final Words words;
    private final Statements statements;
    private int count;

    private Parser(Words words) {
        this.words = words;
        this.statements = new Statements(words);
    }

    static Formula parse(String text, int indent) {
        if (text.length() > Rule.LONGEST) {
            throw new BadInputException(
                    "", "the rule is " + text.length() + " characters long; the limit is " + Rule.LONGEST);
        }
        Words words = new Words(text, indent);
        Formula formula = new Parser(words).either(0);
        words.needEnd();
        return formula;
    }

    private Formula either(int depth) {
        Formula formula = both(depth);
        while (words.take("or")) {
            formula = formula.or(both(depth));
        }
        return formula;
    }

    private Formula both(int depth) {
        Formula formula = single(depth);
        while (words.take("and", "but")) {
            formula = formula.and(single(depth));
        }
        return formula;
    }

    private Formula single(int depth) {
        int start = words.mark();
        if (words.take("if")) {
            Formula condition = either(deeper(depth, start));
            words.need("then");
            return condition.not().or(either(depth + 1));
        }
        if (words.take("not", "it is not true that")) {
            Formula denied = single(deeper(depth, start));
            statements.endList();
            return denied.not();
        }
        if (words.skip("(")) {
            Formula inner = either(deeper(depth, start));
            words.need(")");
            return inner;
        }
        if (++count > Rule.MOST_STATEMENTS) {
            throw words.fault(start, "the rule has too many statements; the limit is " + Rule.MOST_STATEMENTS);
        }
        return statements.read();
    }

    private int deeper(int depth, int start) {
        if (depth == Rule.DEEPEST) {
            throw words.fault(
                    start, "brackets, \"not\" and \"if\" are nested too deeply; the limit is " + Rule.DEEPEST);
        }
        return depth + 1;
    }
}
