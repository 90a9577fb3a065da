<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>runtime</artifactId>
  <description>What translated programs run on: the C sources and the class library.</description>

  <properties>
    <class.library.folder>${project.build.outputDirectory}/dev/winnow/runtime</class.library.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/c</directory>
        <targetPath>dev/winnow/runtime/c</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>class-library</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.codenameone</groupId>
                  <artifactId>codenameone-parparvm</artifactId>
                  <version>${codenameone.version}</version>
                  <classifier>bundle</classifier>
                </artifactItem>
              </artifactItems>
              <includes>parparvm-java-api.jar</includes>
              <outputDirectory>${class.library.folder}</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The amendments are classes of java.*: they compile against ParparVM's library, and travel as one resource. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>amendments</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="classes" value="${project.build.directory}/library-classes"/>
                <property name="tables" value="${project.build.directory}/library-sources"/>
                <delete dir="${classes}"/>
                <delete file="${class.library.folder}/amendments.jar"/>
                <mkdir dir="${classes}"/>
                <java sourcefile="src/main/java-generator/CharacterTableGenerator.java" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${tables}"/>
                </java>
                <javac srcdir="src/main/java-library:${tables}" destdir="${classes}" source="8" target="8" encoding="UTF-8"
                       sourcepath="src/main/java" bootclasspath="${class.library.folder}/parparvm-java-api.jar"
                       includeantruntime="false">
                  <compilerarg line="-proc:none -implicit:none -Xlint:all,-options,-serial,-rawtypes,-overrides ${javac.strict}"/>
                </javac>
                <zip destfile="${class.library.folder}/amendments.jar" basedir="${classes}" compress="false"
                     filesonly="true" modificationtime="${project.build.outputTimestamp}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
