package dev.casewright.cli;

import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Lets a long option be written with one dash, as in {@code -filter}, while the help lists each only once. */
final class OneDash {
    private OneDash() {}

    /** An option's value, and all after {@code --}, is left as it is. */
    static String[] widen(CommandLine root, String... typed) {
        String[] args = typed.clone();
        CommandLine command = root;
        boolean isValue = false;
        for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
            if (isValue) {
                isValue = false;
                continue;
            }
            String name = args[i].split("=", 2)[0];
            if (name.startsWith("-") && command.getCommandSpec().optionsMap().containsKey("-" + name)) {
                args[i] = "-" + args[i];
            }
            OptionSpec option = command.getCommandSpec().optionsMap().get(args[i]);
            isValue = option != null && option.arity().min() > 0;
            command = command.getSubcommands().getOrDefault(args[i], command);
        }
        return args;
    }
}
