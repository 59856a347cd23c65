package dev.casewright.cli.browse;

import dev.casewright.cli.console.Keyboard;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** What Tab offers: commands, topics and files, and for {@code puzzlegen} whatever its own command line takes. */
record Completions(Help help, Places places, Map<String, CommandLine> sources) implements Keyboard.Completion {
    @Override
    public List<String> after(List<String> before, String typed) {
        List<String> words = Order.withoutPrefix(before);
        if (words.isEmpty()) {
            return Verb.words();
        }
        List<String> arguments = words.subList(1, words.size());
        return Verb.find(words.get(0))
                .filter(verb -> verb.takes(arguments.size() + 1))
                .map(verb -> switch (verb) {
                    case OPEN, KEEP -> places.near(typed);
                    case HELP -> help.topics();
                    case LIST -> List.of("all");
                    case PUZZLEGEN -> ofGenerator(arguments, typed);
                    default -> List.<String>of();
                })
                .orElse(List.of());
    }

    private List<String> ofGenerator(List<String> arguments, String typed) {
        if (arguments.isEmpty()) {
            return List.copyOf(sources.keySet());
        }
        CommandLine source = sources.get(arguments.get(0));
        if (source == null) {
            return List.of();
        }
        OptionSpec last = source.getCommandSpec().optionsMap().get(arguments.get(arguments.size() - 1));
        if (last != null && last.arity().min() > 0) {
            return List.of("FILE", "DIR").contains(last.paramLabel()) ? places.near(typed) : List.of();
        }
        if (!typed.startsWith("-")
                && source.getCommandSpec().positionalParameters().stream()
                        .anyMatch(parameter -> parameter.paramLabel().equals("PATH"))) {
            return places.near(typed);
        }
        return source.getCommandSpec().options().stream()
                .filter(option -> !option.hidden())
                .map(OptionSpec::longestName)
                .toList();
    }
}
