"""Problems and their marking in words: for practice, lessons, worksheets and Moodle."""
