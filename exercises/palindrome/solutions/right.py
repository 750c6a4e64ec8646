def isPalindrome(text):
    if len(text) < 2:
        return True
    return text[0] == text[-1] and isPalindrome(text[1:-1])
