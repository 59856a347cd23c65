package dev.casewright.wordplay.words;

/** The graphs that come with Casewright. They are in a module of their own, which a program may be without. */
public enum ShippedList {
    FULL("SCOWL80"),
    COMMON("SCOWL-COMMON"),
    COMMON_PLUS_TWOS("SCOWL-COMMON-TWOS");

    /** Where on the class path they are. */
    public static final String RESOURCES = "/dev/casewright/wordlists/";

    private final String title;

    ShippedList(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public String fileName() {
        return title + GraphFile.SUFFIX;
    }
}
