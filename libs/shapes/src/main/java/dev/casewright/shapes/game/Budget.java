package dev.casewright.shapes.game;

/** How many rows a player may misjudge and build, and how many rules they may state. */
record Budget(int misses, int experiments, int statements) {
    static final Budget USUAL = new Budget(10, 12, 3);

    /** One statement, since the catalogue is public and a few would cover much of a grade. */
    static final Budget DAILY = new Budget(3, 12, 1);

    Budget less(Deed deed) {
        return switch (deed.act()) {
            case CLASSIFICATION -> deed.correct() ? this : new Budget(misses - 1, experiments, statements);
            case EXPERIMENT -> new Budget(misses, experiments - 1, statements);
            case STATEMENT -> new Budget(misses, experiments, statements - 1);
        };
    }

    /** Experiments alone can't win. */
    boolean leavesAWayToWin() {
        return misses > 0 || statements > 0;
    }
}
