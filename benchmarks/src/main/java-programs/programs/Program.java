package programs;

/** One round of work. A program uses only what ParparVM's class library has. */
interface Program {
    /** Gives a checksum of the result, which is the same in every round. */
    long run() throws Exception;
}
