package dev.casewright.cli.browse;

import dev.casewright.cli.console.Prompt;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.List;
import org.jline.reader.Parser;
import org.jline.reader.SyntaxError;
import org.jline.reader.impl.DefaultParser;

/** A typed command. Its words are split and quoted much as a system shell's are. */
record Order(Verb verb, List<String> arguments) {
    private static final Parser WORDS = new DefaultParser().eofOnUnclosedQuote(true);

    static Order parse(String line) {
        if (line.length() > Prompt.MAX_LINE) {
            throw slip("a line is at most " + Prompt.MAX_LINE + " characters");
        }
        List<String> words = withoutPrefix(split(line));
        if (words.isEmpty()) {
            return new Order(Verb.HELP, List.of());
        }
        boolean isNumber = words.get(0).matches("-?\\d+");
        Verb verb = isNumber ? Verb.GOTO : Verb.named(words.get(0));
        List<String> arguments = words.subList(isNumber ? 0 : 1, words.size());
        if (!verb.takes(arguments.size())) {
            throw slip("write it as: " + verb.usage()
                    + (verb.takesFile() && arguments.size() > 1 ? "; a name with spaces goes in quotes" : ""));
        }
        return new Order(verb, arguments);
    }

    /** Any command may have {@code puzzle} in front. */
    static List<String> withoutPrefix(List<String> words) {
        return !words.isEmpty() && words.get(0).equalsIgnoreCase("puzzle") ? words.subList(1, words.size()) : words;
    }

    static BadInputException slip(String reason) {
        return new BadInputException("", reason);
    }

    boolean has(int position) {
        return position < arguments.size();
    }

    int number(int position, int most) {
        String typed = arguments.get(position);
        int number = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0;
        if (number < 1 || number > most) {
            throw slip(verb.word() + " takes a number from 1 to " + most + ", not " + Names.quote(typed));
        }
        return number;
    }

    private static List<String> split(String line) {
        try {
            return List.copyOf(WORDS.parse(line, line.length(), Parser.ParseContext.ACCEPT_LINE)
                    .words());
        } catch (SyntaxError e) {
            throw slip("a closing quote is missing; a word with an apostrophe goes in double quotes");
        }
    }
}
