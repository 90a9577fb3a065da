package com.acme;

import java.util.concurrent.*;
import org.quartz.*;
import org.quartz.impl.*;

public class Main {
    static final CountDownLatch DONE = new CountDownLatch(1);

    public static class Report implements Job {
        private String title;

        public void setTitle(String title) {
            this.title = title;
        }

        @Override
        public void execute(JobExecutionContext context) {
            System.out.println(title);
            DONE.countDown();
        }
    }

    public static void main(String[] args) throws Exception {
        Scheduler scheduler = StdSchedulerFactory.getDefaultScheduler();
        scheduler.start();
        scheduler.scheduleJob(
                JobBuilder.newJob(Report.class).usingJobData("title", "sales").build(),
                TriggerBuilder.newTrigger().startNow().build());
        System.out.println(DONE.await(60, TimeUnit.SECONDS));
        scheduler.shutdown(true);
    }
}
